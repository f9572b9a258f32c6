import { decodeBase64 } from '../url/base64';
import { percentDecode } from '../url/percent';

/** Gives every text in a wrapped link that could be its destination. */
export type Reader = (url: URL) => readonly (string | null | undefined)[];

export function parameter(...names: string[]): Reader {
  return ({ searchParams }) => names.flatMap((name) => searchParams.getAll(name));
}

/** The first group of a pattern, matched against everything after the host. */
export function tail(pattern: RegExp): Reader {
  return ({ pathname, search, hash }) => [pattern.exec(pathname + search + hash)?.[1]];
}

export function decoded(read: Reader, decode: (text: string) => string | null): Reader {
  return (url) => read(url).map((text) => text && decode(text));
}

export function escapedSegment(pattern: RegExp): Reader {
  return decoded(tail(pattern), percentDecode);
}

/** A URL that stands in the query's place, as it is or escaped. */
export function wholeQuery({ search, hash }: URL): readonly string[] {
  const query = search.slice(1) + hash;
  if (/^https?%3a/i.test(query)) return [percentDecode(query)];
  return /^https?:/i.test(query) ? [query] : [];
}

/** A parameter that is written as a segment of the path: `/name=value/`. */
export function pathParameter(name: string): Reader {
  return ({ pathname }) =>
    pathname
      .split('/')
      .filter((segment) => segment.startsWith(`${name}=`))
      .map((segment) => percentDecode(segment.slice(name.length + 1)));
}

/** AMP writes `s/` for https in front of the host. */
export function ampTarget(path: string): string {
  return path.startsWith('s/') ? `https://${path.slice(2)}` : `http://${path}`;
}

/** Postmark leaves the scheme out, and writes an `s` among the letters after its version for https. */
export function postmarkTarget({ pathname }: URL): readonly string[] {
  const [, flags = '', escaped = ''] = pathname.split('/');
  const target = percentDecode(escaped);
  return [/^https?:\/\//i.test(target) ? target : `${flags.includes('s') ? 'https' : 'http'}://${target}`];
}

/** A parameter that names only a host, and so stands for its home page. */
export function hostParameter(name: string): Reader {
  return ({ searchParams }) => {
    const hosts = searchParams.getAll(name);
    // An `@`, `/` or `#` would make us show another host than the one that the service reads.
    const areHosts = hosts.every((host) => host.includes('.') && /^[\p{L}\p{M}\p{N}_.-]+$/u.test(host));
    return areHosts ? hosts.map((host) => `https://${host}/`) : [];
  };
}

/** A query with its `?`, as it was written but for the parameters whose decoded names match. */
export function queryWithout(search: string, names: RegExp): string {
  const query = search
    .slice(1)
    .split('&')
    .filter((pair) => !names.test(percentDecode(pair)))
    .join('&');
  return query && `?${query}`;
}

/** A proxy that keeps the real host in front of its own labels, and adds parameters of its own. */
export function proxied(ownLabels: number, ownParameters: RegExp): Reader {
  return ({ hostname, pathname, search, hash }) => {
    const host = hostname.replace(/\.$/, '').split('.').slice(0, -ownLabels).join('.');
    return host.includes('.')
      ? [`https://${host}${pathname}${queryWithout(search, ownParameters)}${hash}`]
      : [];
  };
}

function jsonField(json: string | null, field: string): string | null {
  try {
    const value = (JSON.parse(json ?? '') as Record<string, unknown>)[field];
    return typeof value === 'string' ? value : null;
  } catch {
    return null;
  }
}

export function mandrillTarget(encoded: string): string | null {
  return jsonField(jsonField(decodeBase64(encoded), 'p'), 'url');
}
