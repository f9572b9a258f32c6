import { tenancyOf } from '../../src/knowledge/site';
import type { Tables } from '../../src/knowledge/tables';
import type { Data } from './data';
import { brandHosts, serviceHosts } from './listed-sites';

/**
 * A site is established if it is in this many of the 14 snapshots, which span three years. Scams and throwaway mirrors
 * reach the top million too, but seldom stay so long.
 */
export const ESTABLISHED_SNAPSHOTS = 4;
/**
 * Only sites this popular are worth imitating in plain letters. Compared with every established site, an honest name
 * would often resemble one by chance.
 */
const POPULAR_RANK = { established: 50_000, any: 10_000 };

export interface SiteLists {
  readonly established: ReadonlySet<string>;
  readonly popular: ReadonlySet<string>;
}

export function siteListsOf({ visited, reports }: Data, services: Tables['services']): SiteLists {
  const established = new Set<string>();
  const popular = new Set<string>();
  for (const { host, snapshots, rank } of visited) {
    const { id } = tenancyOf(host, services);
    const isEstablished = snapshots >= ESTABLISHED_SNAPSHOTS;
    if (isEstablished) established.add(id);
    if (rank <= (isEstablished ? POPULAR_RANK.established : POPULAR_RANK.any)) popular.add(id);
  }
  const reported = new Set(reports.map(({ host }) => tenancyOf(host, services).id));
  // Skip reported sites, since anyone can edit the packages' lists, and the lists keep domains that have lapsed.
  for (const host of [...serviceHosts(), ...brandHosts()]) {
    const { id } = tenancyOf(host, services);
    if (!reported.has(id)) established.add(id);
  }
  return { established, popular };
}
