import { createRequire } from 'node:module';
import { parse } from 'tldts';
import type { Link } from '../../src/rules/evidence';
import { createJudge } from '../../src/verdict/judge';
import { interleaved, print } from './figures';
import type { Inputs } from './inputs';

const ROUNDS = 9;

/** Microseconds for each link. */
function timeEach(links: readonly Link[], work: (link: Link) => unknown): number {
  const start = performance.now();
  for (const link of links) work(link);
  return ((performance.now() - start) * 1000) / links.length;
}

/** The least that any checker must do. */
function floor({ href, page }: Link): unknown {
  const url = URL.parse(href, page);
  return url && parse(url.hostname, { allowPrivateDomains: true, validateHostname: false });
}

export async function benchEngine({ links, hosts }: Inputs): Promise<void> {
  // Each round has a new judge, so no host is known from the round before.
  const [linksOurs, linksFloor] = await interleaved(ROUNDS, [
    () => timeEach(links, createJudge()),
    () => timeEach(links, floor),
  ]);
  print({
    name: 'Verdict for a link, against new URL and tldts',
    ours: linksOurs,
    baseline: linksFloor,
    unit: 'µs',
    most: 5,
  });

  const metamask = createRequire(import.meta.url)('eth-phishing-detect') as (host: string) => boolean;
  const [ours, hostsFloor, theirs] = await interleaved(ROUNDS, [
    () => timeEach(hosts, createJudge()),
    () => timeEach(hosts, floor),
    () => timeEach(hosts.slice(0, 2000), ({ href }) => metamask(new URL(href).hostname)),
  ]);
  print({
    name: 'Verdict for a new host, against the same',
    ours,
    baseline: hostsFloor,
    unit: 'µs',
    most: 12,
  });
  print({
    name: 'Verdict for a new host, against eth-phishing-detect',
    ours,
    baseline: theirs,
    unit: 'µs',
    most: 0.2,
  });

  const judge = createJudge();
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
}
