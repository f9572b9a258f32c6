import { siteWarns } from '../input/sites';
import type { Tables } from '../knowledge/tables';
import { createJudge } from '../verdict/judge';
import type { Policy } from './policy';
import type { Settings } from './settings';

/** Strips brackets and `www.` from a stored name. Left on, they would make the real site look like an imitation of it. */
const bareName = (site: string): string => site.replace(/^\W*(?:www\.(?=.*\.))?|\W+$/g, '');

/**
 * Protecting a site silences its warnings, which amounts to trusting it. So drop such sites when the policy forbids
 * trust.
 */
function withoutDeceptive(sites: string[], policy: Policy, tables: Tables | null): string[] {
  const judge = createJudge(tables, policy);
  return sites.filter((site) => !siteWarns(site, judge));
}

/**
 * Which of the guard's two settings the policy locks. Forbidding "Open anyway" locks the guard on, since switching it
 * off would get round the ban.
 */
export function guardLocks({ clickGuard, allowOpenAnyway }: Policy): { guard: boolean; cautions: boolean } {
  return { guard: clickGuard !== null || !allowOpenAnyway, cautions: clickGuard !== null };
}

/**
 * A person's settings with the policy applied. The result is never stored, so their own settings return if the policy
 * is lifted.
 */
export function settingsInForce(stored: Settings, policy: Policy, tables: Tables | null): Settings {
  const ownSites = stored.protectedSites.map(bareName);
  const locks = guardLocks(policy);
  return {
    ...stored,
    protectedSites: [
      ...new Set([
        ...policy.protectedSites,
        ...(policy.allowTrust ? ownSites : withoutDeceptive(ownSites, policy, tables)),
      ]),
    ],
    ...(!policy.allowTrust && { trustedSites: [], trustedLinks: [] }),
    ...(!policy.allowPause && { pausedSites: [], pausedLinks: [] }),
    ...(locks.guard && { clickGuard: policy.clickGuard !== 'off' }),
    ...(locks.cautions && { guardCautions: policy.clickGuard === 'caution' }),
  };
}
