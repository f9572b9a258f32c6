import { ownedBy } from '../../src/knowledge/brands';
import { kindAt, type LearntKinds } from '../../src/knowledge/services';
import type { ServiceKind } from '../../src/knowledge/services/table';
import { isInstitutional } from '../../src/knowledge/suffixes';
import { parseHost, type DomainHost } from '../../src/url/host';
import type { BrandRow } from './brand-table';
import type { Data } from './data';
import { ESTABLISHED_SNAPSHOTS } from './sites';

/** What the training files show of one registrable domain. */
interface Use {
  readonly visitedTenants: Set<string>;
  readonly reportedTenants: Set<string>;
  readonly months: Set<string>;
  snapshots: number;
  rank: number;
}

function usesOf({ visited, reports }: Data, listed: ReadonlySet<string>): Map<string, Use> {
  const uses = new Map<string, Use>();
  const useOf = (domain: string): Use => {
    const use = uses.get(domain) ?? {
      visitedTenants: new Set(),
      reportedTenants: new Set(),
      months: new Set(),
      snapshots: 0,
      rank: Infinity,
    };
    uses.set(domain, use);
    return use;
  };
  const addTenant = (tenants: Set<string>, { subdomain }: DomainHost): void => {
    const tenant = subdomain.slice(subdomain.lastIndexOf('.') + 1);
    if (tenant !== '' && tenant !== 'www') tenants.add(tenant);
  };
  for (const domain of listed) useOf(domain);
  for (const { host, month } of reports) {
    if (!host.domain || !host.subdomain) continue;
    addTenant(useOf(host.domain).reportedTenants, host);
    useOf(host.domain).months.add(month);
  }
  for (const { host, snapshots, rank } of visited) {
    const use = uses.get(host.domain ?? '');
    if (!use) continue;
    addTenant(use.visitedTenants, host);
    use.snapshots = Math.max(use.snapshots, snapshots);
    use.rank = Math.min(use.rank, rank);
  }
  return uses;
}

/** With this many reported subdomains, over enough months, a domain is taken for free hosting. */
const MANY_TENANTS = 10;
/** A phisher's own domain has many subdomains too, but is reported within a few months, and nobody else is visited there. */
const MONTHS = { withVisitedTenants: 2, without: 10 };
/**
 * A listed domain needs this many reported subdomains. The lists also name companies that use their subdomains
 * themselves, and a single report could be chance.
 */
const LISTED_TENANTS = 2;
/** A site that has been among this many of the most visited is very busy. */
const BUSIEST_RANK = 10_000;

/** A listed site that is very busy, or has many hosts, is mostly its owner's own pages: an archive, a firm's product. */
function isOnlyAHost(use: Use | undefined): boolean {
  return use !== undefined && use.rank > BUSIEST_RANK && use.visitedTenants.size <= 1;
}

/** The hosts that hand out subdomains, publish under a path, shorten links or track clicks, less those that the table of services has. */
export function servicesOf(data: Data, rows: readonly BrandRow[]): LearntKinds {
  const hostsIn = (...names: string[]): DomainHost[] =>
    names.flatMap(data.list).flatMap((name) => {
      const host = parseHost(name);
      return host?.kind === 'domain' && host.listedSuffix ? host : [];
    });
  const freeSubdomains = new Set(data.list('free_subdomain_hosts'));
  const publishing = hostsIn('free_file_hosts', 'self_service_creation_platform_domains');
  const [shorteners, mailers] = [hostsIn('url_shorteners'), hostsIn('bulk_mailer_url_root_domains')];
  const listed = new Set([
    ...freeSubdomains,
    ...[...publishing, ...shorteners, ...mailers].map(({ hostname }) => hostname),
  ]);
  const uses = usesOf(data, listed);
  const owned = new Set(rows.flatMap(ownedBy));
  const isEstablished = (domain: string): boolean =>
    (uses.get(domain)?.snapshots ?? 0) >= ESTABLISHED_SNAPSHOTS;

  const open = [...uses].flatMap(([domain, { visitedTenants, reportedTenants, months }]) => {
    const isAbused =
      reportedTenants.size >= MANY_TENANTS &&
      months.size >= (visitedTenants.size > 1 ? MONTHS.withVisitedTenants : MONTHS.without);
    const isListed =
      (listed.has(domain) && reportedTenants.size >= LISTED_TENANTS) ||
      (freeSubdomains.has(domain) && !isEstablished(domain));
    const host = isAbused || isListed ? parseHost(domain) : null;
    return host?.kind === 'domain' &&
      host.domain === domain &&
      !isInstitutional(host.suffix) &&
      !owned.has(domain)
      ? domain
      : [];
  });
  const shared = publishing
    .filter(
      ({ subdomain, hostname, privateSuffix }) =>
        subdomain !== '' || privateSuffix || (!owned.has(hostname) && isOnlyAHost(uses.get(hostname))),
    )
    .map(({ hostname }) => hostname);
  // A mailer whose own pages are visited keeps its tracking on a few hosts, which `isTrackerPath` knows by their form.
  const trackers = mailers.flatMap(({ domain }) => (domain && !isEstablished(domain) ? domain : []));
  const short = shorteners.flatMap(({ domain, subdomain }) => (domain && !subdomain ? domain : []));

  const linkPages = hostsIn('social_landing_hosts').map(({ hostname }) => hostname);

  // A host is one kind of service: the first of these that names it.
  const learnt = new Map<string, ServiceKind>();
  const kinds: [ServiceKind, string[]][] = [
    ['tracker', trackers],
    ['shared', linkPages],
    ['shortener', short],
    ['open', open],
    ['shared', shared],
  ];
  for (const [kind, hosts] of kinds)
    for (const host of hosts.sort()) if (!kindAt(host, learnt)) learnt.set(host, kind);
  return learnt;
}
