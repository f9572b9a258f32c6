import { readInput } from '../../src/input/read';
import { PICTURE_TOOLS } from '../pixels';
import { interleaved, print } from './figures';

const times = (count: number, piece: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => piece(at)).join('');
const rows = (count: number, row: (url: string) => string): string =>
  times(count, (at) => row(`https://site${at}.example/a?id=${at}`));
const anchors = (count: number): string => rows(count, (url) => `<p><a href="${url}">Read on</a></p>\n`);
const MAIL = 'MIME-Version: 1.0\nContent-Type: text/html\nContent-Transfer-Encoding: base64\n\n';
const LINK = 'https://a.example/';

/** Each makes an input of some size, with at least one link in it. */
const INPUTS: Readonly<Record<string, (count: number) => string>> = {
  'links in a list': (count) => rows(count, (url) => `${url}\n`),
  'links in a table': (count) => `date,url\n${rows(count, (url) => `2026-01-02,${url}\n`)}`,
  'links in one line of prose': (count) => rows(count, (url) => `See ${url}, and `),
  'links with no space between them': (count) => rows(count, (url) => `${url}|`),
  'links in HTML': anchors,
  'links in JSON': (count) => `[${rows(count, (url) => `{"url":"${url}"},`)}0]`,
  'links in a mail': (count) => MAIL + Buffer.from(anchors(count)).toString('base64'),
  'mails in a mailbox': (count) => rows(count, (url) => `From \n${MAIL}${btoa(url)}\n\n`),
  'fonts that are never closed': (count) =>
    `<a href="${LINK}"></a>${times(count, (at) => `<p><font size=${at}>x`)}`,
  'nested shapes of VML': (count) => `<body>${times(count, () => `<v:a href="${LINK}">x`)}`,
  'plain paragraphs': (count) =>
    `<p>${LINK}</p>${times(count, () => `<p>${'Some words of a text. '.repeat(18)}</p>`)}`,
  'runs of blank lines': (count) => LINK + '\n'.repeat(20 * count) + LINK,
  'lines that are joined': (count) => `${LINK}${'a'.repeat(50)}\n${times(count, (at) => `/b?c=${at}&d\n`)}`,
  'names that end in an at sign': (count) => `${LINK} ${'a.com@,'.repeat(count)}`,
};

export async function benchInput(): Promise<void> {
  for (const [name, make] of Object.entries(INPUTS)) {
    const timeFor = (count: number) => {
      const content = make(count);
      return async () => {
        const start = performance.now();
        const contents = await readInput([{ content }], PICTURE_TOOLS);
        return 'links' in contents && contents.links.length > 0 ? performance.now() - start : NaN;
      };
    };
    const [ours, baseline] = await interleaved(3, [timeFor(40_000), timeFor(4000)]);
    print({ name: `Reading 40,000 ${name}, against 4,000`, ours, baseline, unit: 'ms', most: 15 });
  }
}
