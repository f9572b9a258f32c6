import { listedAs, type Site } from '../knowledge/site';
import { publisherAt } from '../knowledge/services/publishers';
import { isWarning } from '../rules/finding';
import type { Hop } from '../unwrap/hop';
import { dropSureSecrets } from '../unwrap/secrets';
import type { Finding, SilencedFinding, Trust, Verdict } from './verdict';

/** A longer link is made for one use, and would only fill the settings. */
export const LONGEST_TRUSTED = 2000;

/** What trusting an address would put on the list: a site, or on a shared host one tenant or one link. */
export function trustEntry(site: Site, url: URL): string | undefined {
  const publisher = publisherAt(site, url);
  if (publisher === site.id) return publisher;
  return publisher.length > LONGEST_TRUSTED ? undefined : dropSureSecrets(publisher, 'address-bar');
}

/** Adds the trusted-list entry that would silence a warning. A warning about a carried URL already has its entry. */
export function withTrustEntry(finding: Finding, hops: readonly Hop[]): Finding {
  const url = hops[finding.hop]?.address.url;
  if (!isWarning(finding.level) || !finding.site || !url || finding.carriedIn) return finding;
  return { ...finding, trust: trustEntry(finding.site, url) };
}

function entryFor({ level, site, trust }: Finding, entries: ReadonlySet<string>): string | undefined {
  if (trust && entries.has(trust)) return trust;
  return isWarning(level) && site ? listedAs(site, entries) : undefined;
}

/** Sets apart the warnings that trust has silenced, each with the entry that did it. */
export function applyTrust(
  found: readonly Finding[],
  lists: Readonly<Record<Trust, ReadonlySet<string>>>,
): Pick<Verdict, 'findings' | 'silenced'> {
  const findings: Finding[] = [];
  const silenced: SilencedFinding[] = [];
  for (const finding of found) {
    // Where both trust a site, the organisation is named, since the person can't undo that.
    const by = entryFor(finding, lists.approved) ? 'approved' : 'trusted';
    const trust = entryFor(finding, lists[by]);
    if (trust) silenced.push({ ...finding, trust, by });
    else findings.push(finding);
  }
  return { findings, silenced };
}
