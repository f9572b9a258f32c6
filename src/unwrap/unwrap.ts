import type { Site } from '../knowledge/site';
import { readAddress, type ValidAddress } from '../url/address';
import { isAtDomain, lastTwoLabels } from '../url/host';
import { APPS } from './apps';
import { WRAPPERS, type Wrapper } from './wrappers';

export interface Unwrapped {
  readonly wrapper: Wrapper;
  /** Usually one. A link can offer several, and leave the server to choose. */
  readonly targets: readonly ValidAddress[];
}

/** The wrappers by the last two labels of their hosts, which is enough to rule out nearly every host at once. */
const BY_ENDING = new Map<string, { host: string; wrapper: Wrapper }[]>();
for (const wrapper of WRAPPERS) {
  for (const host of wrapper.hosts)
    BY_ENDING.set(lastTwoLabels(host), [...(BY_ENDING.get(lastTwoLabels(host)) ?? []), { host, wrapper }]);
}

const NONE: readonly Wrapper[] = [];

/** The wrappers that run on a host. */
export function wrappersAt({ host, domainOwner }: Site): readonly Wrapper[] {
  if (host.kind === 'ip') return [];
  const hostname =
    domainOwner?.owner === 'Google' && host.domain?.startsWith('google.') ? 'google.*' : host.hostname;
  const candidates = BY_ENDING.get(lastTwoLabels(hostname));
  if (!candidates) return NONE;
  const isAt = (other: string): boolean => isAtDomain(hostname, other);
  return candidates.flatMap(({ host, wrapper }) => (isAt(host) ? wrapper : []));
}

function opened(url: URL, wrapper: Wrapper): Unwrapped | null {
  const targets = [...new Set(wrapper.read(url))]
    .map((text) => readAddress(text?.replace(/^\/\//, 'https://') ?? ''))
    .filter((address): address is ValidAddress => address.url !== null);
  return targets.length > 0 ? { wrapper, targets } : null;
}

/** Opens one layer, given the wrappers of the URL's host. A URL with no host may be an app's. */
export function unwrap(url: URL, wrappers: readonly Wrapper[] | undefined): Unwrapped | null {
  if (!wrappers) {
    const app = APPS.get(url.protocol);
    return app ? opened(url, app) : null;
  }
  for (const wrapper of wrappers) {
    const unwrapped =
      /^https?:$/.test(url.protocol) && wrapper.path.test(url.pathname) && opened(url, wrapper);
    if (unwrapped) return unwrapped;
  }
  return null;
}
