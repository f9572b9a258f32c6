import { readAddress, type ValidAddress } from '../url/address';
import { decodeBase64 } from '../url/base64';
import { percentDecode } from '../url/percent';

/** A URL inside another, at a host that is not known to forward there. */
export interface Carried {
  readonly address: ValidAddress;
  readonly part: 'path' | 'query' | 'fragment';
}

const STARTS_AS_URL = /^(?:https?:|[/\\]{2}|www\.|data:text\/html)/i;
/** `http` and `//` in base64. */
const BASE64_URL = /^(?:aHR0c|Ly[89])/;
/** A URL in a parameter is often escaped twice, and seldom three times. */
const MOST_ESCAPINGS = 3;

/**
 * Removes the white space that a browser ignores in a redirect's URL. A leading `+` goes too, as servers read a space.
 */
function withoutBreaks(text: string): string {
  return text.replace(/[\t\n\r]/g, '').replace(/^[\s\0- +]+/, '');
}

/** Reads a value as a URL: plain, escaped several times over, scheme-relative or in base64. */
export function urlIn(value: string): ValidAddress | null {
  let text = withoutBreaks(value);
  for (let layer = 0; layer < MOST_ESCAPINGS && !STARTS_AS_URL.test(text); layer++)
    text = withoutBreaks(percentDecode(text));
  if (BASE64_URL.test(text)) text = decodeBase64(text) ?? '';
  // `//1.2` is far more likely to be a version or a path than an IP address.
  if (!STARTS_AS_URL.test(text) || /^[/\\]{2}\d{1,3}(?:\.\d{1,3}){0,2}(?![\w.-])/.test(text)) return null;
  const address = readAddress(text.replace(/^[/\\]{2}/, 'https://'));
  return address.url && (address.url.protocol === 'data:' || /[.:]/.test(address.url.hostname))
    ? address
    : null;
}

const URL_START = /[/*=;](?:https?(?::|%(?:25)?3a)|(aHR0c[\w=-]+))/gi;

/** The URLs in a path. One that is written out runs to the end, and so carries any that follow it. */
function urlsInPath(path: string): ValidAddress[] {
  const found: ValidAddress[] = [];
  // Unlike `matchAll`, a search doesn't copy the pattern, and nearly every path ends here.
  const starts = path.search(URL_START) < 0 ? [] : [...path.matchAll(URL_START)];
  for (const [at, { index, 1: encoded }] of starts.entries()) {
    // Test later URLs only as far as the next one. Parsing each invalid one to the path's end would take quadratic
    // time.
    const isWhole = !encoded && (at === 0 || urlIn(path.slice(index + 1, starts[at + 1]?.index)));
    const address = urlIn(isWhole ? path.slice(index + 1) : (encoded ?? ''));
    if (address) found.push(address);
    if (address && isWhole) break;
  }
  return found;
}

/** A value with no name, in which `=` is the URL's own or base64's padding. */
const BARE_URL = /^(?:https?[:%]|[/\\]{2}|aHR0c)/i;
const MAY_HOLD_URL = /http|aHR0c|=Ly[89]|[=+]www\.|=data:|[=?#]\+*[/\\]{2}|%(?:25)*(?:2f|3a|5c|09|0a|0d|68)/i;
/** Some servers also split a query at semicolons. */
const BETWEEN_PAIRS = /&|;(?=\w+=(?:https?[:%]|\/\/))/i;

function* urlsInPairs(pairs: string, layers: number): Generator<ValidAddress> {
  if (!MAY_HOLD_URL.test(pairs)) return;
  for (const pair of pairs.slice(1).split(BETWEEN_PAIRS)) {
    const value = percentDecode(BARE_URL.test(pair) ? pair : pair.slice(pair.indexOf('=') + 1));
    const address = urlIn(value);
    if (address) yield address;
    else if (STARTS_AS_URL.test(withoutBreaks(value))) yield* urlsInPath(value);
    // A sign-in page forwards to a path on its own site, which may forward in turn.
    else if (layers > 0 && value.startsWith('/') && value.includes('?'))
      yield* urlsInPairs(value.slice(value.indexOf('?')), layers - 1);
  }
}

/** The URLs in the path, the query and the fragment of another. */
export function carriedBy({ pathname, search, hash, host }: URL): Carried[] {
  const carried: Carried[] = [];
  if (!host) return carried;
  for (const address of urlsInPath(pathname)) carried.push({ address, part: 'path' });
  if (search)
    for (const address of urlsInPairs(search, MOST_ESCAPINGS)) carried.push({ address, part: 'query' });
  if (hash)
    for (const address of urlsInPairs(hash, MOST_ESCAPINGS)) carried.push({ address, part: 'fragment' });
  return carried;
}
