import { readInput } from '../../src/input/read';
import { pixelsOf } from '../pixels';
import { interleaved, print } from './figures';

const rows = (count: number, row: (url: string) => string): string =>
  Array.from({ length: count }, (_, at) => row(`https://site${at}.example/a?id=${at}`)).join('');
const anchors = (count: number): string => rows(count, (url) => `<p><a href="${url}">Read on</a></p>\n`);

const INPUTS: Readonly<Record<string, (count: number) => string>> = {
  'a list': (count) => rows(count, (url) => `${url}\n`),
  'a table': (count) => `date,url\n${rows(count, (url) => `2026-01-02,${url}\n`)}`,
  'one line of prose': (count) => rows(count, (url) => `See ${url}, and `),
  HTML: anchors,
  'a mail': (count) =>
    `MIME-Version: 1.0\nContent-Type: text/html\nContent-Transfer-Encoding: base64\n\n${Buffer.from(anchors(count)).toString('base64')}`,
};

export async function benchInput(): Promise<void> {
  for (const [name, make] of Object.entries(INPUTS)) {
    const timeFor = (count: number) => {
      const input = make(count);
      return async () => {
        const start = performance.now();
        const contents = await readInput(input, { pixelsOf });
        return 'links' in contents && contents.links.length === count ? performance.now() - start : NaN;
      };
    };
    const [ours, baseline] = await interleaved(5, [timeFor(50_000), timeFor(5000)]);
    print({ name: `Reading 50,000 links in ${name}, against 5,000`, ours, baseline, unit: 'ms', most: 15 });
  }
}
