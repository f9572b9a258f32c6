import { readAddress } from '../url/address';
import { decodeBase64 } from '../url/base64';
import { percentDecode } from '../url/percent';
import type { ValidAddress } from './unwrap';

/** A URL inside another, at a host that is not known to forward there. */
export interface Carried {
  readonly address: ValidAddress;
  readonly part: 'path' | 'query' | 'fragment';
}

const STARTS_AS_URL = /^\s*(?:https?:|[/\\]{2})/i;
/** `http` in base64. */
const BASE64_URL = 'aHR0c';
/** Twice is common; the third allows for one more careless layer. */
const MOST_ESCAPINGS = 3;

/** Reads a value as a URL: plain, escaped several times over, scheme-relative or in base64. */
export function urlIn(value: string): ValidAddress | null {
  let text = value;
  for (let layer = 0; layer < MOST_ESCAPINGS && !STARTS_AS_URL.test(text); layer++)
    text = percentDecode(text);
  if (text.startsWith(BASE64_URL)) text = decodeBase64(text) ?? '';
  if (!STARTS_AS_URL.test(text)) return null;
  const address = readAddress(text.replace(/^\s*[/\\]{2}/, 'https://'));
  return address.url?.hostname.includes('.') || address.url?.hostname.includes(':') ? address : null;
}

/** A value with no name, in which `=` is the URL's own or base64's padding. */
const BARE_URL = /^(?:https?[:%]|[/\\]{2}|aHR0c)/i;
const MAY_HOLD_URL = /http|aHR0c|[=?#][/\\]{2}|%(?:25)*(?:2f|3a|5c)/i;

export function carriedBy({ pathname, search, hash, host }: URL): Carried[] {
  const carried: Carried[] = [];
  if (!host) return carried;
  const look = (part: Carried['part'], value: string): void => {
    const address = urlIn(value);
    if (address) carried.push({ address, part });
  };

  const inPath = /[/*=;](https?(?::|%(?:25)?3a).*|aHR0c[\w=-]+)/i.exec(pathname)?.[1];
  if (inPath) look('path', inPath);
  for (const [part, text] of [
    ['query', search],
    ['fragment', hash],
  ] as const) {
    if (!MAY_HOLD_URL.test(text)) continue;
    for (const pair of text.slice(1).split('&')) {
      look(part, percentDecode(BARE_URL.test(pair) ? pair : pair.slice(pair.indexOf('=') + 1)));
    }
  }
  return carried;
}
