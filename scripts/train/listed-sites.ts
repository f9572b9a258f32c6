import { parseHost, type DomainHost } from '../../src/url/host';
import { readPackageJson } from '../tables/package-data';

interface Wikidata {
  wikidata: Record<string, { officialWebsites?: string[] }>;
}

function hostsOf(addresses: readonly string[]): DomainHost[] {
  return addresses.flatMap((address) => {
    const host = parseHost(URL.parse(address)?.hostname ?? '');
    return host?.kind === 'domain' && host.domain && host.listedSuffix ? host : [];
  });
}

/** CDNs, trackers and other services that pages load. Nobody visits them, so the lists of visits lack them. */
export function serviceHosts(): DomainHost[] {
  const services = readPackageJson<{ homepage?: string; domains: string[] }[]>(
    'third-party-web/dist/entities.json',
  );
  return hostsOf(
    services.flatMap(({ homepage = '', domains }) => [
      homepage,
      ...domains.map((domain) => `https://${domain.replace('*.', '')}`),
    ]),
  );
}

/** The sites of chains, operators and products that two community-kept packages list. */
export function brandHosts(): DomainHost[] {
  const { wikidata } = readPackageJson<Wikidata>('name-suggestion-index/dist/wikidata/wikidata.min.json');
  const icons = readPackageJson<{ source: string; guidelines?: string }[]>(
    'simple-icons/data/simple-icons.json',
  );
  return hostsOf([
    ...Object.values(wikidata).flatMap(({ officialWebsites = [] }) => officialWebsites),
    ...icons.flatMap(({ source, guidelines = '' }) => [source, guidelines]),
  ]);
}
