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

/** AMP writes `s/` for https in front of the host. */
export function ampTarget(path: string): string {
  return path.startsWith('s/') ? `https://${path.slice(2)}` : `http://${path}`;
}

/** A proxy that keeps the real host in front of its own domain, and adds parameters of its own. */
export function proxied(
  suffix: string,
  ownParameters: RegExp,
  restore = (host: string): string => host,
): Reader {
  return ({ hostname, pathname, search, hash }) => {
    const host = restore(hostname.slice(0, Math.max(0, hostname.lastIndexOf(suffix))));
    const query = search
      .slice(1)
      .split('&')
      .filter((pair) => !ownParameters.test(pair))
      .join('&');
    return host.includes('.') ? [`https://${host}${pathname}${query && '?'}${query}${hash}`] : [];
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
