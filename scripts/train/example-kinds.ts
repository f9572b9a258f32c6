import { readHost, type DomainHost } from '../../src/url/host';

/** The training weight of one site of each kind. Small sites are rare in the data but common on the web. */
const REAL = {
  reported: 1,
  established: 0.2,
  'little-known': 4,
  blogs: 4,
  projects: 15,
  china: 3,
  services: 2,
};

/** How much one of the examples in synthetic-examples.ts counts. */
const SYNTHETIC = {
  imitation: 1,
  'about-a-brand': 0.4,
  grafted: 1,
  moved: 0.05,
};

export const WEIGHTS = { ...REAL, ...SYNTHETIC };
export type Kind = keyof typeof WEIGHTS;

export const isReal = (kind: Kind): boolean => kind in REAL;
export const isDishonest = (kind: Kind): boolean => kind === 'reported' || kind === 'imitation';

export interface Example {
  readonly host: DomainHost;
  readonly kind: Kind;
  readonly weight: number;
}

export function exampleAt(hostname: string, kind: Kind): Example[] {
  const host = readHost(hostname);
  return host.kind === 'domain' ? [{ host, kind, weight: WEIGHTS[kind] }] : [];
}
