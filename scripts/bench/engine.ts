import { createRequire } from 'node:module';
import { parse } from 'tldts';
import type { Standing } from '../../src/knowledge/site';
import type { Link } from '../../src/url/link';
import { createJudge } from '../../src/verdict/judge';
import { loadTables } from '../train/files';
import { interleaved, print } from './figures';
import type { Inputs } from './inputs';

const ROUNDS = 9;
const MOST_HOSTS = 30_000;

/** Microseconds for each link. */
function timeEach(links: readonly Link[], work: (link: Link) => unknown): number {
  const start = performance.now();
  for (const link of links) work(link);
  return ((performance.now() - start) * 1000) / links.length;
}

/** The baseline: parsing the URL and its host, which any link checker must do. */
function floor({ href, page }: Link): unknown {
  const url = URL.parse(href, page);
  return url && parse(url.hostname, { allowPrivateDomains: true, validateHostname: false });
}

export async function benchEngine({ links, hosts }: Inputs): Promise<void> {
  const tables = await loadTables();
  const judge = createJudge(tables);
  const whose = (standing: Standing): Link[] =>
    hosts.filter((link) => judge(link).site?.standing === standing).slice(0, MOST_HOSTS);
  const littleKnown = whose('little-known');
  for (const [name, set, most] of [
    ['Verdict for a link, against new URL and tldts', links, 6],
    ['Verdict for an established host, against the same', whose('established'), 5],
    ['Verdict for a little-known host, against the same', littleKnown, 25],
  ] as const) {
    // Each round has a new judge, so no host is known from the round before.
    const [ours, baseline] = await interleaved(ROUNDS, [
      () => timeEach(set, createJudge(tables)),
      () => timeEach(set, floor),
    ]);
    print({ name, ours, baseline, unit: 'µs', most });
  }

  const metamask = createRequire(import.meta.url)('eth-phishing-detect') as (host: string) => boolean;
  const [ours, theirs] = await interleaved(ROUNDS, [
    () => timeEach(littleKnown, createJudge(tables)),
    () => timeEach(littleKnown.slice(0, 2000), ({ href }) => metamask(new URL(href).hostname)),
  ]);
  print({ name: 'The last, against eth-phishing-detect', ours, baseline: theirs, unit: 'µs', most: 0.2 });

  const padded = (size: number): Link[] =>
    ['a', '%25', '&to=https://a.example/', '/..', '@', '\t'].flatMap((padding) => {
      const run = padding.repeat(size / padding.length);
      return [{ href: `https://example.com/?${run}` }, { href: `https://${run}example.com/` }];
    });
  const [long, short] = await interleaved(3, [
    () => timeEach(padded(2_000_000), judge) / 1000,
    () => timeEach(padded(200_000), judge) / 1000,
  ]);
  print({
    name: 'Verdict for a 2 MB URL, against a 200 kB one',
    ours: long,
    baseline: short,
    unit: 'ms',
    most: 15,
  });

  const text = Array.from({ length: 70 }, (_, at) => `https://site${at}.example/`).join(' ');
  const urls = (size: number, name: string): string =>
    Array.from({ length: size / 30 }, (_, at) => `${name}=https://to${at}.example/`).join('&');
  const manyUrls = {
    'A redirector with 200 kB of destinations, against 20 kB': (size: number): Link => ({
      href: `https://www.google.com/url?${urls(size, 'q')}`,
      text,
    }),
    'A link on a page with 200 kB of URLs, against 20 kB': (size: number): Link => ({
      href: `?${urls(size, 'back').replaceAll('https://to', 'https://a.example/?')}`,
      page: `https://a.example/?${urls(size, 'seen')}`,
    }),
  };
  for (const [name, linkOf] of Object.entries(manyUrls)) {
    const timeOf = (size: number) => () => timeEach([linkOf(size)], createJudge(tables)) / 1000;
    const [ours, baseline] = await interleaved(ROUNDS, [timeOf(200_000), timeOf(20_000)]);
    print({ name, ours, baseline, unit: 'ms', most: 15 });
  }
}
