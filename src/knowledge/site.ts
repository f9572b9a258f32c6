import { isLocalName, siteOf, type Host } from '../url/host';
import { isLocalIp } from '../url/ip';
import { mayContain } from './bloom';
import type { Brand } from './brands';
import { ownerOf, type Directory } from './directory';
import { KNOWN_SITES } from './generated/tables';
import { hiderAt, type Hider } from './hiders';
import { BUSINESS_PLATFORMS, FREE_HOSTING, isLibraryProxy, OPEN_HOSTS } from './hosting';
import { isInstitutional } from './suffixes';

export type Standing =
  /** A protected brand's own domain. */
  | 'owned'
  /** Under a suffix for governments or schools. */
  | 'institution'
  /** On a community-edited list: a weak sign of honesty. */
  | 'known'
  /** A customer's subdomain of a business platform. */
  | 'tenant'
  /** Free hosting, or a host where anyone can publish. */
  | 'open'
  | 'local'
  | 'unknown';

/** A host, and what is known of who stands behind it. */
export interface Site {
  readonly host: Host;
  /** What "the same site" compares: the registrable domain, except that a shared host or tenant stands alone. */
  readonly id: string;
  readonly standing: Standing;
  /** The brand that answers for what is published here. */
  readonly brand: Brand | null;
  /** The brand that owns the domain, even where it lets others publish. */
  readonly landlord: Brand | null;
  readonly hider: Hider | null;
}

export function isKnownSite(domain: string): boolean {
  return mayContain(KNOWN_SITES, domain);
}

export function identify(host: Host, directory: Directory): Site {
  const domain = siteOf(host);
  const landlord = host.kind === 'ip' ? null : ownerOf(domain, directory);
  const hider = host.kind === 'ip' ? null : hiderAt(host.privateSuffix ? host.suffix : domain);
  const site = (standing: Standing, id = domain): Site => {
    return { host, id, standing, brand: standing === 'owned' ? landlord : null, landlord, hider };
  };

  if (host.kind === 'ip') return site(isLocalIp(host) ? 'local' : 'unknown');
  if (isLocalName(host)) return site('local');
  if (OPEN_HOSTS.has(host.hostname)) return site('open', host.hostname);
  const tenant = host.subdomain.slice(host.subdomain.lastIndexOf('.') + 1);
  if (tenant !== '' && tenant !== 'www') {
    if (FREE_HOSTING.has(domain)) return site('open', `${tenant}.${domain}`);
    if (BUSINESS_PLATFORMS.has(domain)) return site('tenant', `${tenant}.${domain}`);
  }
  if (landlord) return site('owned');
  if (!host.privateSuffix && (isInstitutional(host.suffix) || isLibraryProxy(host.subdomain, domain)))
    return site('institution');
  if (isKnownSite(domain)) return site('known');
  if (!host.privateSuffix) return site('unknown');
  const platform = host.suffix.split('.').slice(-2).join('.');
  return site(BUSINESS_PLATFORMS.has(platform) ? 'tenant' : 'open');
}

/** Nobody vouches for it. */
export function isStranger({ standing }: Site): boolean {
  return standing === 'unknown' || standing === 'open';
}
