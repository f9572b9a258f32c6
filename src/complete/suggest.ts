import { domainFor, itemsOf, type Brand } from '../knowledge/brands';
import { countEdits } from '../name/spelling';
import { SHORTEST_MISSPELT } from '../name/tokens';
import type { Tables } from '../knowledge/tables';
import { isWord } from '../knowledge/words';
import { readAddress } from '../url/address';
import { firstLabel, parseHost, toUnicode } from '../url/host';
import { percentDecode } from '../url/percent';
import { cleanPasted } from '../input/clean';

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
  brands: readonly Brand[],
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
  for (const brand of brands) {
    const names = [brand.name, ...`${brand.tokens ?? ''} ${brand.ambiguousTokens ?? ''}`.split(' ')].map(
      compact,
    );
    for (const candidate of names) offer(candidate, () => domainFor(brand, candidate));
  }
  return found;
}

const withoutSchemeAndWww = (address: string): string =>
  address
    .toLowerCase()
    .replace(/^https?:\/\//, '')
    .replace(/^www\./, '');

/** An address as a person would type it: no punycode, and no escapes. */
function asTyped(url: string): string {
  return percentDecode(withoutSchemeAndWww(url).replace(/^[^/:]+/, toUnicode)).toLowerCase();
}

/** What to look for in history, which matches words rather than prefixes. It may be empty, for the latest visits. */
export function historyQuery(input: string): string {
  const prefix = withoutSchemeAndWww(cleanPasted(input).href);
  // History holds an international name in punycode, which has no prefix in common with a part of the name.
  if (/^[^/]*[^\p{ASCII}]/u.test(prefix)) return 'xn--';
  // Chromium takes a word of one or two letters only as a whole word.
  return prefix.replace(/[^\p{ASCII}].*/su, '').replace(/(?<![a-z\d])[a-z\d]{1,2}$/, '');
}

/** The real domains that go on from a name and the start of its suffix, as `paypal.com` does from `paypal.c`. */
function domainsFrom(start: string, ownSites: readonly string[], brands: readonly Brand[]): string[] {
  const domains = [...ownSites, ...brands.flatMap((brand) => itemsOf(brand.domains))];
  return domains.includes(start) ? [] : domains.filter((domain) => domain.startsWith(start));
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
  const [, name = '', suffix = '', rest = ''] =
    /^(?:https?:\/\/)?(?:www\.)?([\p{L}\p{N}][\p{L}\p{N} &'-]{0,62})(\.[a-z.]*)?(\/.*)?$/iu.exec(href) ?? [];
  const isAWord = tables !== null && isWord(name.toLowerCase(), tables);
  const brands = tables?.brands.filter(({ domains }) => domains) ?? [];
  const { exact, partial } = suffix
    ? { exact: [], partial: rest ? [] : domainsFrom((name + suffix).toLowerCase(), ownSites, brands) }
    : brandDomains(name, isAWord, ownSites, brands);
  const prefix = withoutSchemeAndWww(href);
  const at = (source: Suggestion['source'], hosts: readonly Domain[]): Suggestion[] =>
    hosts.flatMap((host) =>
      host && parseHost(host) ? { url: new URL(`https://${host}${rest}`).href, source } : [],
    );

  const guess = at(
    'guess',
    name && !typed && !suffix && exact.length === 0 ? [`www.${name.replace(/[ &']/g, '')}.com`] : [],
  );
  const all: Suggestion[] = [
    ...(typed ? [{ url: typed, source: 'typed' } as const] : []),
    ...at('brand', exact),
    ...visited
      .filter(
        (url) =>
          /^https?:/.test(url) &&
          [withoutSchemeAndWww(url), asTyped(url)].some((form) => form.startsWith(prefix)),
      )
      // Leave room for two suggestions that aren't from history.
      .slice(0, MOST_SUGGESTIONS - 2)
      .map((url) => ({ url, source: 'history' }) as const),
    // Squatters register partial and misspelt brand names, so the real brand comes before the `.com` guess. If the
    // input is an ordinary word, the guess comes first.
    ...(isAWord ? [...guess, ...at('brand', partial)] : [...at('brand', partial), ...guess]),
  ];
  return all
    .filter(({ url }, index) => all.findIndex((other) => other.url === url) === index)
    .slice(0, MOST_SUGGESTIONS);
}
