import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseHost } from '../../src/url/host';
import { partText, splitUrl } from '../../src/url/parts';
import { isSpecial, schemeOf } from '../../src/url/scheme';
import { anatomy } from '../../src/url/anatomy';
import type { Judge } from '../../src/verdict/judge';
import { printable } from '../../src/verdict/printable';

interface Vector {
  readonly input: string;
  readonly base?: string | null;
  readonly failure?: boolean;
}

function readVectors(path: string): Vector[] {
  return (JSON.parse(readFileSync(path, 'utf8')) as (Vector | string)[]).filter(
    (entry) => typeof entry !== 'string',
  );
}

/** Checks our parts against the platform's reading of the same text, and names the first difference. */
export function disagreement(input: string, base: string | undefined, url: URL): string | null {
  const baseUrl = base === undefined ? null : new URL(base);
  const parts = splitUrl(input, baseUrl && { baseScheme: schemeOf(baseUrl) });
  const gapless = parts.every(({ start, end }, at) => start === (parts[at - 1]?.end ?? 0) && end > start);
  if (!gapless || (parts.at(-1)?.end ?? 0) !== input.length) return 'the parts do not cover the input';
  const host = partText(input, parts, 'host');
  if (host === undefined)
    return url.hostname === '' || url.hostname === baseUrl?.hostname ? null : 'the host is missing';
  // `file://localhost/` loses its host, and so does any file URL whose path starts with a drive letter.
  if (url.protocol === 'file:' && url.hostname === '') return null;
  const scheme = isSpecial(schemeOf(url)) ? 'http' : 'other';
  return URL.parse(`${scheme}://${host}/`)?.hostname === url.hostname
    ? null
    : `the host is not ${url.hostname}`;
}

function throws(href: string, base: string | undefined, judge: Judge): boolean {
  try {
    const verdict = judge({ href, base });
    printable({ href }, verdict);
    anatomy(verdict.address);
    return false;
  } catch {
    return true;
  }
}

function measureParts(path: string): void {
  const parsed = readVectors(path).flatMap(({ input, base, failure }) => {
    const url = failure ? null : URL.parse(input, base ?? undefined);
    return url ? { input, difference: disagreement(input, base ?? undefined, url) } : [];
  });
  const wrong = parsed.filter(({ difference }) => difference);
  console.log(
    `  urltestdata.json: parts and host agree on ${parsed.length - wrong.length} of ${parsed.length} valid cases that the platform parses`,
  );
  for (const { input, difference } of wrong) console.log(`    ${JSON.stringify(input)}: ${difference}`);
}

function measureSuffixes(path: string): void {
  const cases = [...readFileSync(path, 'utf8').matchAll(/^checkPublicSuffix\('(.*)', (?:'(.*)'|null)\);/gm)];
  const different = cases.flatMap(([, input = '', expected]) => {
    const host = parseHost(input);
    const domain = host?.kind === 'domain' ? host.domain : null;
    if (domain === (expected === undefined ? null : parseHost(expected)?.hostname)) return [];
    const why = input.startsWith('.')
      ? 'on purpose: browsers accept a leading dot, so the host must still be judged'
      : 'unexplained';
    return `    ${input} gives ${domain}, not ${expected ?? null} (${why})`;
  });
  console.log(
    [`  test_psl.txt: ${cases.length - different.length} of ${cases.length} agree`, ...different].join('\n'),
  );
}

export function measureConformance(folder: string, judge: Judge): void {
  const at = (name: string): string => join(folder, 'conformance', name);
  if (!existsSync(at('.'))) return;
  console.log('\nConformance');
  measureParts(at('urltestdata.json'));
  for (const name of ['urltestdata.json', 'toascii.json', 'IdnaTestV2.json']) {
    const vectors = readVectors(at(name));
    const thrown = vectors.filter(({ input, base }) =>
      throws(name.startsWith('url') ? input : `https://${input}/`, base ?? undefined, judge),
    );
    console.log(`  ${name}: ${thrown.length} of ${vectors.length} cases throw`);
    for (const { input } of thrown) console.log(`    ${JSON.stringify(input)}`);
  }
  measureSuffixes(at('test_psl.txt'));
}
