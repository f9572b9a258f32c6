import { isLocalName, lastTwoLabels, siteOf, type DomainHost, type Host } from '../url/host';
import { isLocalIp } from '../url/ip';
import type { Brand } from './brands';
import type { Directory } from './directory';
import { isLibraryProxy } from './library-proxy';
import { forwarderAt, kindAt, serviceAt } from './services';
import type { Forwarder, Service } from './services/table';
import { isInstitutional } from './suffixes';
import type { Tables } from './tables';

/** What kind of site a host belongs to. It decides which rules apply, and whether the name is scored. */
export type Standing =
  /** A protected brand's own site. */
  | 'owned'
  /** Under a suffix for governments, schools or banks, or a university library's proxy. */
  | 'institution'
  /**
   * Many people have visited it for a long time. That doesn't make it safe: the table has false positives and
   * long-standing squatters.
   */
  | 'established'
  /** A customer's subdomain of a business platform. */
  | 'tenant'
  /** A little-known name on free hosting. */
  | 'open'
  /** One host on which anyone can publish. */
  | 'shared'
  | 'local'
  | 'little-known';

/** A host, and what is known of who stands behind it. */
export interface Site {
  readonly host: Host;
  /** What "the same site" compares: the registrable domain, except that a shared host or tenant stands alone. */
  readonly id: string;
  readonly standing: Standing;
  /** The brand that is responsible for what is published here. */
  readonly brand: Brand | null;
  /** The brand that owns the domain, even where it lets others publish. */
  readonly domainOwner: Brand | null;
  /** Set if the site is a listed shortener, click tracker or mail gateway. */
  readonly forwarder: Forwarder | null;
  /** What the table of services says of the host. */
  readonly service: Service;
}

/** Which site a host belongs to and how its name was obtained, before asking how well it is known. */
export interface Tenancy {
  readonly id: string;
  readonly kind: 'registrant' | 'tenant' | 'open' | 'shared';
}

export function tenancyOf(host: DomainHost, services: Tables['services']): Tenancy {
  const { hostname, subdomain, suffix, privateSuffix } = host;
  const domain = siteOf(host);
  const service = kindAt(domain, services);
  const tenant = subdomain === 'www' ? '' : subdomain.slice(subdomain.lastIndexOf('.') + 1);
  if (tenant === '' && (service === 'shared' || (privateSuffix && host.domain === null)))
    return { id: domain, kind: 'shared' };
  if (tenant !== '' && kindAt(hostname, services) === 'shared') return { id: hostname, kind: 'shared' };
  if (tenant !== '' && tenant !== 'www') {
    if (service === 'open') return { id: `${tenant}.${domain}`, kind: 'open' };
    if (service === 'platform') return { id: `${tenant}.${domain}`, kind: 'tenant' };
  }
  if (!privateSuffix) return { id: domain, kind: 'registrant' };
  return { id: domain, kind: kindAt(lastTwoLabels(suffix), services) === 'platform' ? 'tenant' : 'open' };
}

/** What a rule can look up. */
export interface Knowledge {
  readonly directory: Directory;
  readonly tables: Tables;
  readonly siteAt: (url: URL | null) => Site | null;
}

export function identify(
  host: Host,
  { ownerOf }: Directory,
  services: Tables['services'],
  isEstablished: (id: string) => boolean,
): Site {
  if (host.kind === 'ip') {
    const standing = isLocalIp(host) ? 'local' : 'little-known';
    return { host, id: host.address, standing, brand: null, domainOwner: null, forwarder: null, service: {} };
  }
  const domain = siteOf(host);
  const { id, kind } = tenancyOf(host, services);
  const domainOwner = ownerOf(domain) ?? ownerOf(`.${host.suffix}`) ?? null;
  const brand = kind === 'shared' ? null : id === domain ? domainOwner : (ownerOf(id) ?? null);
  const forwarder = forwarderAt(host.privateSuffix ? host.suffix : domain, services);

  let standing: Standing;
  if (isLocalName(host)) standing = 'local';
  else if (brand) standing = 'owned';
  else if (kind === 'shared' || kind === 'tenant') standing = kind;
  else if (kind === 'registrant' && isInstitutional(host.suffix)) standing = 'institution';
  // Anyone can register a name like a university's, so only an established site's proxy counts as a library's.
  else if (host.listedSuffix && isEstablished(id))
    standing = isLibraryProxy(host.subdomain, id) ? 'institution' : 'established';
  else standing = kind === 'open' ? kind : 'little-known';
  return { host, id, standing, brand, domainOwner, forwarder, service: serviceAt(host.hostname) };
}

/** A stranger is a site that nobody vouches for: no brand, institution or firm, and no long record of visits. */
export function isStranger({ standing }: Site): boolean {
  return standing === 'little-known' || standing === 'open' || standing === 'shared';
}

/**
 * The entry of a person's list that names a site. An entry such as `jane.host.example` still matches when newer
 * tables count all of `host.example` as one site.
 */
export function listedAs({ id, host }: Site, sites: ReadonlySet<string>): string | undefined {
  const front = host.kind === 'domain' ? host.hostname.slice(0, -id.length - 1) : '';
  return [id, `${front.slice(front.lastIndexOf('.') + 1)}.${id}`].find((entry) => sites.has(entry));
}
