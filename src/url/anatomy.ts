import { hostOf, type Address } from './address';
import type { Host } from './host';
import { partText, splitUrl, type Part, type PartKind, type Span } from './parts';
import { readPath, type Path } from './path';
import { explainEscapes, type Decoded } from './percent';
import { readQuery, type QueryPair } from './query';
import { isSpecial, isWeb, readScheme, schemeOf } from './scheme';

/** A part as the text has it, and as the browser reads it. A part that comes from the base isn't written. */
export interface WrittenAndRead {
  readonly written: string | undefined;
  readonly read: string;
}

export interface Anatomy {
  readonly parts: readonly Part[];
  readonly scheme: (WrittenAndRead & ReturnType<typeof readScheme>) | null;
  readonly username: Decoded | null;
  readonly password: Decoded | null;
  readonly host: (WrittenAndRead & { readonly host: Host | null }) | null;
  readonly port: WrittenAndRead | null;
  readonly path: (WrittenAndRead & Path) | null;
  readonly params: Decoded | null;
  readonly query: readonly QueryPair[];
  readonly fragment: Decoded | null;
  /** The fragment taken apart, where a page keeps a path or parameters of its own in it. */
  readonly route: (Pick<Path, 'segments'> & { readonly query: readonly QueryPair[] }) | null;
}

function readRoute(fragment: string): Anatomy['route'] {
  const [, path = '', query = ''] =
    /^!?(\/[^?]*|[\w/-]*(?=\?))\??(.*)$/s.exec(fragment) ?? /^()([\w.-]+=[^=].*)$/s.exec(fragment) ?? [];
  return path.length > 1 || query
    ? { segments: readPath(path, false).segments, query: readQuery(query) }
    : null;
}

/** Takes an address apart. What the browser can't parse is still split, as far as it is written. */
export function anatomy({ written: text, context, url }: Address): Anatomy {
  const parts = splitUrl(text, context);
  const written = (kind: PartKind): string | undefined => partText(text, parts, kind);
  const both = (kind: PartKind, read: string | undefined): WrittenAndRead | null =>
    written(kind) === undefined && !read
      ? null
      : { written: written(kind), read: read ?? written(kind) ?? '' };
  const decoded = (kind: PartKind, inherited = ''): Decoded | null => {
    const value = written(kind) ?? inherited;
    return value ? explainEscapes(value) : null;
  };

  const scheme = both('scheme', url ? schemeOf(url) : undefined);
  const resolvedHost = url && hostOf(url);
  const host = both('host', url ? url.hostname || resolvedHost?.hostname : undefined);
  const params = decoded('params');
  const path = both('path', params ? url?.pathname.replace(/;[^/]*$/, '') : url?.pathname);
  return {
    parts,
    scheme: scheme && { ...scheme, ...readScheme(scheme.read) },
    username: decoded('username', url?.username),
    password: decoded('password', url?.password),
    host: host && { ...host, host: resolvedHost },
    port: both('port', url?.port),
    path: path && { ...path, ...readPath(path.written ?? path.read, isSpecial(scheme?.read ?? 'https')) },
    params,
    query: readQuery(written('query') ?? url?.search.slice(1) ?? '', isWeb(scheme?.read ?? 'https')),
    fragment: decoded('fragment'),
    route: readRoute(written('fragment') ?? ''),
  };
}

/** Divides a written host in front of its registrable domain. Where escapes hide its dots, all of it is the domain. */
export function hostSpans(
  text: string,
  { start, end }: Span,
  host: Host | null,
): { subdomain: Span; domain: Span } {
  const labels = text.slice(start, end).split(/[.。．｡]/);
  const count = host?.kind === 'domain' && host.subdomain ? host.subdomain.split('.').length : 0;
  const aligned = host !== null && labels.length >= host.hostname.split('.').length;
  const cut =
    start + (aligned ? labels.slice(0, count).reduce((sum, label) => sum + label.length + 1, 0) : 0);
  return { subdomain: { start, end: cut }, domain: { start: cut, end } };
}
