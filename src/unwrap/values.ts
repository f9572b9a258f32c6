// Takes one layer off a value: finds out what it is written in, and gives the values that it holds.
import { decodeBase64, decodePolicy } from '../url/base64';
import { percentDecode } from '../url/percent';
import { readQuery } from '../url/query';
import { urlIn } from './carried';

/** A value, with its name if it has one. */
export type Entry = readonly [name: string, text: string];

export interface Layer {
  readonly kind: 'jwt' | 'json' | 'data' | 'escaped' | 'base64' | 'url' | 'query';
  readonly entries: readonly Entry[];
}

type Read = (text: string) => readonly Entry[] | null;

const legible = (text: string | null): Entry[] | null =>
  text && !/(?![\t\n\r])\p{Cc}|\ufffd/u.test(text) ? [['', text]] : null;

const jwt: Read = (text) => {
  const [, ...parts] = /^(?:Bearer )?(eyJ[\w-]+)\.([\w-]*)\.[\w-]*$/.exec(text) ?? [];
  const [header, claims] = parts.map(decodeBase64);
  return header && claims
    ? [
        ['header', header],
        ['claims', claims],
      ]
    : null;
};

/** Keeps a number as it is written, since a long id would be rounded. */
function exactly(_: string, value: unknown, context?: { source?: string }): unknown {
  const { rawJSON } = JSON as { rawJSON?: (text: string) => unknown };
  return typeof value === 'number' && context?.source && rawJSON ? rawJSON(context.source) : value;
}

const json: Read = (text) => {
  try {
    if (!/^\s*[[{]/.test(text)) return null;
    return Object.entries(JSON.parse(text, exactly) as object).map(([name, value]) => [
      name,
      typeof value === 'string' ? value : JSON.stringify(value),
    ]);
  } catch {
    return null;
  }
};

const data: Read = (text) => {
  const [, type, body = ''] = /^data:([^,]*),(.*)$/is.exec(text) ?? [];
  if (type === undefined) return null;
  return legible(/;base64$/i.test(type) ? decodeBase64(percentDecode(body)) : percentDecode(body));
};

/** An address or a query keeps its escapes, since decoding them all at once would change where its parts end. */
const escaped: Read = (text) =>
  /%[\da-f]{2}/i.test(text) && !/[/?=]/.test(text) ? legible(percentDecode(text)) : null;

/** Shorter words are too often valid base64 by chance, and for longer if any script may come out. */
const SHORTEST_BASE64 = { ascii: 8, other: 20 };

const base64: Read = (text) => {
  // Bing writes `a1` in front.
  const encoded = text.replace(/^a1(?=aHR0c)/, '');
  // CloudFront's policies are JSON in an alphabet of its own.
  const isPolicy = encoded.startsWith('eyJ') && /~|_$/.test(encoded);
  const decode = isPolicy ? decodePolicy : decodeBase64;
  const decoded = /^[\w+/ ~-]+={0,2}$/.test(encoded) ? decode(encoded) : null;
  const isLongEnough =
    encoded.length >= SHORTEST_BASE64[/^\p{ASCII}*$/u.test(decoded ?? '') ? 'ascii' : 'other'];
  return isLongEnough && /[A-Z]/.test(encoded) ? legible(decoded) : null;
};

const pairsIn = (query: string): Entry[] =>
  readQuery(query).map(({ name, value }) => [name.decoded, value.decoded]);

/** A whole address, or a path on the same site that has a query. */
const url: Read = (text) => {
  const [, query = '', fragment] = /^[^?#]*(?:\?([^#]*))?(?:#(.+))?/s.exec(text) ?? [];
  const isAddress = /^[a-z][a-z\d+.-]*:\/\/\S/i.test(text) || (text.startsWith('/') && query) || urlIn(text);
  return isAddress ? [...pairsIn(query), ...(fragment ? [['#', fragment] as const] : [])] : null;
};

const query: Read = (text) => (/^[\w.[\]%-]+=[^=\s]\S*$/.test(text) ? pairsIn(text) : null);

const READERS: Readonly<Record<Layer['kind'], Read>> = { jwt, json, data, escaped, base64, url, query };

export function layerOf(text: string): Layer | null {
  for (const [kind, read] of Object.entries(READERS) as [Layer['kind'], Read][]) {
    const entries = read(text);
    if (entries) return { kind, entries };
  }
  return null;
}
