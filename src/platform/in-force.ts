import { siteWarns } from '../input/sites';
import type { Tables } from '../knowledge/tables';
import { createJudge } from '../verdict/judge';
import type { Policy } from './policy';
import type { Settings } from './settings';

/** A stored name may have a bracket or `www.` on it, and would then make the real site look like an imitation. */
const bareName = (site: string): string => site.replace(/^\W*(?:www\.(?=.*\.))?|\W+$/g, '');

/** Protecting a site that warns silences it, so that counts as trust. */
function withoutDeceptive(sites: string[], policy: Policy, tables: Tables | null): string[] {
  const judge = createJudge(tables, policy);
  return sites.filter((site) => !siteWarns(site, judge));
}

/** Which of the guard's two switches the policy holds. Switching the guard off would be a way to open anyway. */
export function guardLocks({ clickGuard, allowOpenAnyway }: Policy): { guard: boolean; cautions: boolean } {
  return { guard: clickGuard !== null || !allowOpenAnyway, cautions: clickGuard !== null };
}

/** A person's settings with the policy laid over them. This is never stored, so theirs come back when it is lifted. */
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
    ...(!policy.allowPause && { pausedSites: [] }),
    ...(locks.guard && { clickGuard: policy.clickGuard !== 'off' }),
    ...(locks.cautions && { guardCautions: policy.clickGuard === 'caution' }),
  };
}
