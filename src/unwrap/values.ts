import { decodeBase64 } from '../url/base64';
import { urlIn } from './carried';

export interface Decoding {
  readonly kind: 'url' | 'base64' | 'json';
  readonly text: string;
}

/** Indenting takes time and space by the square of the depth. */
const LONGEST_INDENTED = 4000;

function asJson(text: string): string | null {
  try {
    if (!/^\s*[[{]/.test(text)) return null;
    const data: unknown = JSON.parse(text);
    return text.length > LONGEST_INDENTED ? text : JSON.stringify(data, null, 2);
  } catch {
    return null;
  }
}

/** Shorter words are too often valid base64 by chance. */
const SHORTEST_BASE64 = 8;

function asBase64(text: string): string | null {
  // Bing writes `a1` in front, and a JSON Web Token keeps its claims between two dots.
  const encoded = /^eyJ[\w-]+\.(eyJ[\w-]+)\./.exec(text)?.[1] ?? text.replace(/^a1(?=aHR0c)/, '');
  const decoded =
    encoded.length >= SHORTEST_BASE64 && /^[\w+/ -]+={0,2}$/.test(encoded) ? decodeBase64(encoded) : null;
  return decoded && !/(?![\t\n\r])\p{C}/u.test(decoded) ? decoded : null;
}

/** What a decoded parameter turns out to be, one step further in. */
export function decodeValue(value: string): Decoding | null {
  const json = asJson(value);
  if (json !== null) return { kind: 'json', text: json };
  const base64 = asBase64(value);
  if (base64 !== null) return { kind: 'base64', text: base64 };
  const url = urlIn(value);
  return url && { kind: 'url', text: url.written };
}
