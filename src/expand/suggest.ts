import { BRANDS, domainFor } from '../knowledge/brands';
import { countEdits } from '../score/spelling';
import { SHORTEST_MISSPELT } from '../score/tokens';
import type { Tables } from '../knowledge/tables';
import { isWord } from '../knowledge/words';
import { readAddress } from '../url/address';
import { firstLabel, parseHost } from '../url/host';
import { cleanPasted } from './clean';

export interface Suggestion {
  readonly url: string;
  readonly source: 'typed' | 'brand' | 'history' | 'guess';
}

const MOST_SUGGESTIONS = 6;
/** Fewer letters start too many brands' names to mean one. */
const SHORTEST_BRAND_PREFIX = 4;

const compact = (name: string): string =>
  name
    .toLowerCase()
    .normalize('NFD')
    .replace(/[^a-z\d]/g, '');

/** Undefined for a brand that has no domain to offer. */
type Domain = string | undefined;

/** The real domains of the brands with this name, and of those whose name it starts or misspells. */
function brandDomains(
  typed: string,
  isAWord: boolean,
  ownSites: readonly string[],
): { exact: Domain[]; partial: Domain[] } {
  const name = compact(typed);
  const mayBeSlip = name.length >= SHORTEST_MISSPELT && !isAWord;
  const found = { exact: [] as Domain[], partial: [] as Domain[] };
  const offer = (candidate: string, domain: () => Domain): void => {
    if (candidate === name) found.exact.push(domain());
    else if (
      name.length >= SHORTEST_BRAND_PREFIX &&
      (candidate.startsWith(name) || (mayBeSlip && countEdits(name, candidate, 1) <= 1))
    )
      found.partial.push(domain());
  };
  if (name === '') return found;
  for (const site of ownSites) offer(compact(firstLabel(site)), () => site);
  for (const brand of BRANDS) {
    const names = [brand.name, ...`${brand.tokens ?? ''} ${brand.plainTokens ?? ''}`.split(' ')].map(compact);
    for (const candidate of names) offer(candidate, () => domainFor(brand, candidate));
  }
  return found;
}

const withoutLead = (address: string): string =>
  address
    .toLowerCase()
    .replace(/^https?:\/\//, '')
    .replace(/^www\./, '');

/** What to look for in history, which matches words rather than prefixes. */
export function historyQuery(input: string): string {
  return withoutLead(cleanPasted(input).href);
}

/** Completes a half-typed address. `visited` holds candidates from history, the most visited first. */
export function suggest(
  input: string,
  tables: Tables | null,
  visited: readonly string[] = [],
  ownSites: readonly string[] = [],
): Suggestion[] {
  const { href } = cleanPasted(input);
  if (href === '') return [];
  const typed = readAddress(href).url?.href;
  const [, name = '', rest = ''] =
    /^(?:www\.)?([\p{L}\p{N}][\p{L}\p{N} &'-]{0,62})(\/.*)?$/u.exec(typed ? '' : href) ?? [];
  const isAWord = tables !== null && isWord(name.toLowerCase(), tables);
  const { exact, partial } = brandDomains(name, isAWord, ownSites);
  const prefix = withoutLead(href);
  const at = (source: Suggestion['source'], hosts: readonly Domain[]): Suggestion[] =>
    hosts.flatMap((host) =>
      host && parseHost(host) ? { url: new URL(`https://${host}${rest}`).href, source } : [],
    );

  const guess = at('guess', name && exact.length === 0 ? [`www.${name}.com`] : []);
  const all: Suggestion[] = [
    ...(typed ? [{ url: typed, source: 'typed' } as const] : []),
    ...at('brand', exact),
    ...visited
      .filter((url) => /^https?:/.test(url) && withoutLead(url).startsWith(prefix))
      .slice(0, MOST_SUGGESTIONS - 2)
      .map((url) => ({ url, source: 'history' }) as const),
    // Half a brand's name, or a slip in one, is just what squatters register. A word is meant as it is.
    ...(isAWord ? [...guess, ...at('brand', partial)] : [...at('brand', partial), ...guess]),
  ];
  return all
    .filter(({ url }, index) => all.findIndex((other) => other.url === url) === index)
    .slice(0, MOST_SUGGESTIONS);
}
