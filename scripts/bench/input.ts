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

type Make = (count: number) => string;

/** Each makes an input with that many links. */
const MANY_LINKS: Readonly<Record<string, Make>> = {
  'links in a list': (count) => rows(count, (url) => `${url}\n`),
  'links in a table': (count) => `date,url\n${rows(count, (url) => `2026-01-02,${url}\n`)}`,
  'links in one line of prose': (count) => rows(count, (url) => `See ${url}, and `),
  'links with no space between them': (count) => rows(count, (url) => `${url}|`),
  'links in HTML': anchors,
  'links in JSON': (count) => `[${rows(count, (url) => `{"url":"${url}"},`)}0]`,
  'links in a mail': (count) => MAIL + Buffer.from(anchors(count)).toString('base64'),
  'mails in a mailbox': (count) => rows(count, (url) => `From \n${MAIL}${btoa(url)}\n\n`),
  'nested shapes of VML': (count) => `<body>${times(count, () => `<v:a href="${LINK}">x`)}`,
};

/** Each makes an input that grows with the count, but always has the stated number of links. */
const FEW_LINKS: Readonly<Record<string, readonly [links: number, make: Make]>> = {
  'fonts that are never closed': [
    1,
    (count) => `<a href="${LINK}"></a>${times(count, (at) => `<p><font size=${at}>x`)}`,
  ],
  'plain paragraphs': [
    1,
    (count) => `<p>${LINK}</p>${times(count, () => `<p>${'Some words of a text. '.repeat(18)}</p>`)}`,
  ],
  'runs of blank lines': [2, (count) => LINK + '\n'.repeat(20 * count) + LINK],
  'lines that are joined': [
    1,
    (count) => `${LINK}${'a'.repeat(50)}\n${times(count, (at) => `/b?c=${at}&d\n`)}`,
  ],
  // A line that starts with a scheme is one URL, and so is its part up to the first space.
  'names that end in an at sign': [2, (count) => `${LINK} ${'a.com@,'.repeat(count)}`],
};

async function benchShape(name: string, make: Make, expected?: number): Promise<void> {
  const timeFor = (count: number) => {
    const content = make(count);
    return async () => {
      const start = performance.now();
      const contents = await readInput({ content }, PICTURE_TOOLS);
      const elapsed = performance.now() - start;
      const found = contents.links.filter(({ isDoubtful }) => !isDoubtful);
      return found.length === (expected ?? count) ? elapsed : NaN;
    };
  };
  const [ours, baseline] = await interleaved(5, [timeFor(50_000), timeFor(5000)]);
  print({ name: `Reading 50,000 ${name}, against 5,000`, ours, baseline, unit: 'ms', most: 15 });
}

export async function benchInput(): Promise<void> {
  for (const [name, make] of Object.entries(MANY_LINKS)) await benchShape(name, make);
  for (const [name, [links, make]] of Object.entries(FEW_LINKS)) await benchShape(name, make, links);
}
