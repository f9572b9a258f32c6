import { parseHost } from '../../src/url/host';
import { packageJson } from './package-data';

interface Wikidata {
  wikidata: Record<string, { officialWebsites?: string[] }>;
}

/** The registrable domains of the brands, operators and web services that three packages list. */
export function knownSites(): Set<string> {
  const { wikidata } = packageJson<Wikidata>('name-suggestion-index/dist/wikidata/wikidata.min.json');
  const services = packageJson<{ homepage?: string; domains: string[] }[]>(
    'third-party-web/dist/entities.json',
  );
  const icons = packageJson<{ source: string; guidelines?: string }[]>('simple-icons/data/simple-icons.json');
  const addresses = [
    ...Object.values(wikidata).flatMap(({ officialWebsites = [] }) => officialWebsites),
    ...services.flatMap(({ homepage = '', domains }) => [
      homepage,
      ...domains.map((domain) => `https://${domain.replace('*.', '')}`),
    ]),
    ...icons.flatMap(({ source, guidelines = '' }) => [source, guidelines]),
  ];
  const sites = new Set<string>();
  for (const address of addresses) {
    const host = parseHost(URL.parse(address)?.hostname ?? '');
    if (host?.kind === 'domain' && host.domain && host.listedSuffix) sites.add(host.domain);
  }
  return sites;
}
