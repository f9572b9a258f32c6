import type { Address } from './address';
import { partText, splitUrl, type PartKind } from './parts';
import { percentDecode } from './percent';

/**
 * How two texts of one part relate. The browser makes the same of a `spelling`. It sends two that differ in `escapes` as
 * they are, and most servers then read the same.
 */
export type Likeness = 'same' | 'spelling' | 'escapes' | 'order' | 'different';

/** Undefined where a URL lacks the part. */
type Texts = readonly [string | undefined, string | undefined];

export interface ComparedPart {
  readonly kind: keyof typeof READ;
  readonly written: Texts;
  readonly likeness: Likeness;
}

const READ = {
  scheme: 'protocol',
  username: 'username',
  password: 'password',
  host: 'hostname',
  port: 'port',
  path: 'pathname',
  query: 'search',
  fragment: 'hash',
} as const;

function writtenIn({ written, context }: Address, kind: PartKind): string | undefined {
  const parts = splitUrl(written, context);
  const params = kind === 'path' ? partText(written, parts, 'params') : undefined;
  const text = partText(written, parts, kind);
  return params === undefined ? text : `${text ?? ''};${params}`;
}

/** Decoding a reserved character, such as `%2F`, would change what the URL means. */
const withPlainEscapes = (text: string): string =>
  text.replace(
    /%[\da-f]{2}/gi,
    (escape) => /^[\w.~-]$/.exec(percentDecode(escape))?.[0] ?? escape.toUpperCase(),
  );

function differenceIn(kind: PartKind, first: string, second: string): Likeness {
  const pairsIn = (query: string): string[] =>
    Array.from(new URLSearchParams(query), (pair) => JSON.stringify(pair));
  const [one = [], other = []] = [first, second].map((text) =>
    kind === 'query' ? pairsIn(text) : [withPlainEscapes(text)],
  );
  if (one.join() === other.join()) return 'escapes';
  return one.sort().join() === other.sort().join() ? 'order' : 'different';
}

export function compareParts(one: Address, other: Address): ComparedPart[] {
  return (Object.keys(READ) as ComparedPart['kind'][]).flatMap((kind) => {
    const written = [writtenIn(one, kind), writtenIn(other, kind)] as const;
    const [first, second] = [one, other].map(({ url }, at) => url?.[READ[kind]] ?? written[at] ?? '') as [
      string,
      string,
    ];
    const ifRead = written[0] === written[1] ? 'same' : 'spelling';
    return written.some((text) => text !== undefined)
      ? { kind, written, likeness: first === second ? ifRead : differenceIn(kind, first, second) }
      : [];
  });
}

/** Whether the browser takes two URLs for one address, for two places on one page, or for two addresses. */
export function compareWhole(one: URL, other: URL): 'same' | 'same-page' | 'different' {
  if (one.href === other.href) return 'same';
  return one.href.split('#', 1)[0] === other.href.split('#', 1)[0] ? 'same-page' : 'different';
}

export type ParameterChanges = Readonly<Record<'added' | 'dropped' | 'changed', readonly string[]>>;

function valuesByName({ searchParams }: URL): Map<string, string> {
  const values = new Map<string, string>();
  for (const [name, value] of searchParams)
    values.set(name, (values.get(name) ?? '') + JSON.stringify(value));
  return values;
}

/** The names of the parameters that differ between two URLs. */
export function parameterChanges(before: URL, after: URL): ParameterChanges {
  const [old, now] = [valuesByName(before), valuesByName(after)];
  return {
    added: [...now.keys()].filter((name) => !old.has(name)),
    dropped: [...old.keys()].filter((name) => !now.has(name)),
    changed: [...now.keys()].filter((name) => old.has(name) && old.get(name) !== now.get(name)),
  };
}
