import { directoryOf } from '../knowledge/directory';
import { once } from '../knowledge/once';
import { isStranger, type Site } from '../knowledge/site';
import type { Tables } from '../knowledge/tables';
import type { RuleFinding } from '../rules';
import type { HostEvidence } from '../rules/evidence';
import { EVERYDAY_LETTERS } from '../rules/host/homograph';
import { toUnicode } from '../url/host';
import { createNameAnalyser, fixedFinding } from './hosts';

/** Finds out whether a host imitates the site of the page that links to it. */
export type FindLookalike = (site: Site) => RuleFinding | null;

/** A site's sister sites have similar names, so only keep findings that can't be a coincidence. */
function ifUnmistakable(finding: RuleFinding, { site, name, mention }: HostEvidence): RuleFinding | null {
  // Without `typed`, it is the page that has the lookalike letter.
  if (finding.id === 'lookalike-letters') return finding.typed ? finding : null;
  if (finding.level !== 'danger') return null;
  // A firm whose name has accents often has its domain both with them and without.
  if (finding.id !== 'embedded-domain') return EVERYDAY_LETTERS.test(name.label) ? null : finding;
  // Hosting firms name a customer's previews and buckets after its domain, mostly with hyphens. Some use the whole
  // domain, dots included, so this is never more than a caution.
  const isHostingName =
    site.service.servesOnly !== undefined ||
    (finding.variant === 'inside' &&
      (site.standing === 'open' || (mention !== null && mention.end < name.labelStart)));
  return isHostingName ? null : { ...finding, level: 'caution' };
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
    const evidence = { host, site, directory, tables, ...analyse(host, site) };
    const finding = fixedFinding(evidence);
    const imitates = finding && 'imitates' in finding ? toUnicode(finding.imitates ?? '') : '';
    return finding && imitates === toUnicode(own.id) ? ifUnmistakable(finding, evidence) : null;
  };
  const known = new WeakMap<Site, RuleFinding | null>();
  return (site) => {
    if (!isStranger(site)) return null;
    if (!known.has(site)) known.set(site, find(site));
    return known.get(site) ?? null;
  };
}
