import { BRANDS, ownedBy } from '../../src/knowledge/brands';
import { BUSINESS_PLATFORMS } from '../../src/knowledge/hosting';
import { setOf } from '../../src/knowledge/set-of';
import { isInstitutional } from '../../src/knowledge/suffixes';
import type { Service } from '../../src/knowledge/tables';
import { parseHost, type DomainHost } from '../../src/url/host';
import type { Data } from './data';
import { ESTABLISHED_SNAPSHOTS } from './sites';

/** Well-known services that the public lists lack. */
const UNLISTED = {
  shared: setOf(`
    lookerstudio.google.com forms.gle forms.microsoft.com express.adobe.com paper.dropbox.com cloudflare-ipfs.com
    ipfs.io arweave.net linktr.ee forms.yandex.ru
  `),
  shortener: setOf(`
    bitly.com j.mp fb.me dlvr.it ift.tt db.tt amzn.to a.co aka.ms g.co apple.co spoti.fi vk.cc t.cn url.cn x.gd
    hubs.la mailchi.mp adf.ly po.st shar.es flip.it geni.us app.link page.link onelink.me
  `),
  tracker: setOf(`
    sendgrid.net list-manage.com mandrillapp.com hubspotemail.net rs6.net createsend.com createsend1.com cmail19.com
    cmail20.com exacttarget.com exct.net mailgun.org mjt.lu sendibt2.com sendibt3.com sendibm1.com sendibm3.com
    klclick.com klclick1.com klclick3.com pstmrk.it awstrack.me sparkpostmail.com spgo.io mlsend.com aweber.com
    convertkit-mail.com acemlna.com acemlnb.com emltrk.com icptrack.com e2ma.net mkt.com en25.com pardot.com
    govdelivery.com lnks.gd mailtrack.io customeriomail.com intercom-clicks.com doubleclick.net
    googleadservices.com linksynergy.com anrdoezrs.net dpbolvw.net jdoqocy.com kqzyfj.com tkqlhce.com qksrv.net
    awin1.com shareasale.com skimresources.com redirectingat.com viglink.com tradedoubler.com outbrain.com
    taboola.com sjv.io pxf.io
  `),
};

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
/** The lists also name companies whose subdomains are their own. One report could be a chance. */
const LISTED_TENANTS = 2;
/** A site that has been among this many of the most visited is very busy. */
const BUSIEST_RANK = 10_000;

/** A listed site that is very busy, or has many hosts, is mostly its owner's own pages: an archive, a firm's product. */
function isOnlyAHost(use: Use | undefined): boolean {
  return use !== undefined && use.rank > BUSIEST_RANK && use.visitedTenants.size <= 1;
}

/** The hosts that hand out subdomains, publish under a path, shorten links or track clicks. */
export function servicesOf(data: Data): Record<Service, string[]> {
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
  const owned = new Set(BRANDS.flatMap(ownedBy));
  const isEstablished = (domain: string): boolean =>
    (uses.get(domain)?.snapshots ?? 0) >= ESTABLISHED_SNAPSHOTS;
  const isFree = (domain: string): boolean => !owned.has(domain) && !BUSINESS_PLATFORMS.has(domain);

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
      isFree(domain)
      ? domain
      : [];
  });
  const shared = publishing
    .filter(
      ({ subdomain, hostname, privateSuffix }) =>
        subdomain !== '' || privateSuffix || (isFree(hostname) && isOnlyAHost(uses.get(hostname))),
    )
    .map(({ hostname }) => hostname);
  // A mailer whose own pages are visited keeps its tracking on a few hosts, which `isTrackerPath` knows by their form.
  const trackers = mailers.flatMap(({ domain }) => (domain && !isEstablished(domain) ? domain : []));
  const short = shorteners.flatMap(({ domain, subdomain }) => (domain && !subdomain ? domain : []));

  // A host is one kind of service: the first of these that names it.
  const taken = new Set<string>();
  const take = (...hosts: Iterable<string>[]): string[] =>
    hosts
      .flatMap((some) => [...some])
      .filter((host) => !taken.has(host) && taken.add(host))
      .sort();
  return {
    tracker: take(UNLISTED.tracker, trackers),
    shortener: take(UNLISTED.shortener, short),
    open: take(open.filter((domain) => !UNLISTED.shared.has(domain))),
    shared: take(UNLISTED.shared, shared),
  };
}
