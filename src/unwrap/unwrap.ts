import type { Site } from '../knowledge/site';
import { readAddress, type Address } from '../url/address';
import { WRAPPERS, type Wrapper } from './wrappers';

export type ValidAddress = Address & { readonly url: URL };

export interface Unwrapped {
  readonly wrapper: Wrapper;
  /** Usually one. A link can offer several, and leave the server to choose. */
  readonly targets: readonly ValidAddress[];
}

const BY_HOST = new Map<string, Wrapper[]>();
for (const wrapper of WRAPPERS) {
  for (const host of wrapper.hosts) BY_HOST.set(host, [...(BY_HOST.get(host) ?? []), wrapper]);
}

/** The longest host in the table has this many labels. */
const MOST_LABELS = 4;

/** The wrappers that run on a host. */
export function wrappersAt({ host, landlord }: Site): readonly Wrapper[] {
  if (host.kind === 'ip') return [];
  const { hostname, domain } = host;
  if (landlord?.owner === 'Google' && domain?.startsWith('google.')) return BY_HOST.get('google.*') ?? [];
  let dot = hostname.lastIndexOf('.');
  for (let labels = 2; labels <= MOST_LABELS && dot > 0; labels++) {
    dot = hostname.lastIndexOf('.', dot - 1);
    const wrappers = BY_HOST.get(hostname.slice(dot + 1));
    if (wrappers) return wrappers;
  }
  return [];
}

/** Opens one layer, given the wrappers of the URL's host. */
export function unwrap(url: URL, wrappers: readonly Wrapper[]): Unwrapped | null {
  for (const wrapper of wrappers) {
    if (!/^https?:$/.test(url.protocol) || !wrapper.path.test(url.pathname)) continue;
    const targets = [...new Set(wrapper.read(url))]
      .map((text) => readAddress(text?.replace(/^\/\//, 'https://') ?? ''))
      .filter((address): address is ValidAddress => address.url !== null);
    if (targets.length > 0) return { wrapper, targets };
  }
  return null;
}
