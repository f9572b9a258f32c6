import { directoryOf } from '../knowledge/directory';
import { ASCII_LOOKALIKES } from '../knowledge/lookalikes';
import { once } from '../knowledge/once';
import { isStranger, type Site } from '../knowledge/site';
import type { Tables } from '../knowledge/tables';
import type { RuleFinding } from '../rules';
import { toUnicode } from '../url/host';
import { createNameAnalyser, fixedFinding } from './hosts';

/** Finds out whether a host imitates the site of the page that links to it. */
export type FindLookalike = (site: Site) => RuleFinding | null;

/** A site's sister sites have names close to its own, so only what nobody chooses by chance counts. */
function isUnmistakable(finding: RuleFinding, { standing, service }: Site): boolean {
  if (finding.id === 'lookalike-letters')
    return ASCII_LOOKALIKES.some(({ typed, unmistakable }) => unmistakable && typed === finding.typed);
  // Sites name their buckets and their previews after their own domains.
  if (finding.id === 'embedded-domain' && standing === 'open')
    return finding.variant === 'prefix' && !service.servesOnly;
  return finding.level === 'danger';
}

/** Protects a page's own site for the links on that page, with no setting. A brand's site is protected already. */
export function lookalikesOf(own: Site | null, tables: Tables): FindLookalike {
  if (own?.host.kind !== 'domain' || own.brand || own.standing === 'local' || own.standing === 'shared')
    return () => null;
  const reader = once(() => {
    const directory = directoryOf(own.id, tables);
    return { directory, analyse: createNameAnalyser(directory, tables) };
  });
  const find: FindLookalike = (site) => {
    const { host, standing, id, forwarder } = site;
    if (host.kind !== 'domain' || standing === 'shared' || forwarder || id === own.id) return null;
    const { directory, analyse } = reader();
    const finding = fixedFinding({ host, site, directory, tables, ...analyse(host, site) });
    const imitates = finding && 'imitates' in finding ? toUnicode(finding.imitates ?? '') : '';
    return finding && imitates === toUnicode(own.id) && isUnmistakable(finding, site) ? finding : null;
  };
  const known = new WeakMap<Site, RuleFinding | null>();
  return (site) => {
    if (!isStranger(site)) return null;
    if (!known.has(site)) known.set(site, find(site));
    return known.get(site) ?? null;
  };
}
