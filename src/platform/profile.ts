import type { Tables } from '../knowledge/tables';
import { createJudge, type Judge, type OwnSites } from '../verdict/judge';
import { loadPolicy } from './checked-policy';
import { settingsInForce } from './in-force';
import type { ReadPolicy } from './policy';
import { isNewer, readStored, type Settings } from './settings';
import { loadLearntSites, loadStored } from './storage';
import { loadingTables } from './tables';

interface Judges {
  /** What `judge` was made with. */
  readonly sites: OwnSites;
  readonly judge: Judge;
  /**
   * A judge without the protected and learnt sites, so that a page may see its verdicts. Null if there are no such
   * sites.
   */
  readonly impersonal: Judge | null;
}

/** All that is particular to one person, and the judges that follow from it. */
export interface Profile extends Judges {
  /** The settings in force, with the policy applied. */
  readonly settings: Settings;
  /** The person's own settings, without the policy. Only the settings page needs them. */
  readonly stored: Settings;
  /** A newer version of Whereto stored the settings, so this version must not change them. */
  readonly isNewer: boolean;
  readonly policy: ReadPolicy;
  /** The sites that the person visits often. */
  readonly learntSites: readonly string[];
  /** Null if the tables are missing or damaged. */
  readonly tables: Tables | null;
}

function createJudges(sites: Required<OwnSites>, tables: Tables | null): Judges {
  return {
    sites,
    judge: createJudge(tables, sites),
    impersonal:
      sites.protectedSites.length + sites.learntSites.length > 0
        ? createJudge(tables, { ...sites, protectedSites: [], learntSites: [] })
        : null,
  };
}

/**
 * Returns a loader that reads storage on each call. It reuses the judges, with their host caches, until a site list
 * changes.
 */
export function createProfileLoader(): () => Promise<Profile> {
  let last: { readonly key: string; readonly judges: Judges } | undefined;
  return async () => {
    const [saved, policy, tables] = await Promise.all([
      loadStored(),
      loadPolicy(loadingTables),
      loadingTables,
    ]);
    const stored = readStored(saved);
    const settings = settingsInForce(stored, policy, tables);
    const learntSites = settings.learnFromHistory ? await loadLearntSites() : [];
    const sites = {
      protectedSites: settings.protectedSites,
      learntSites,
      trustedSites: [...settings.trustedSites, ...settings.trustedLinks],
      approvedSites: policy.trustedSites,
      blockedSites: policy.blockedSites,
    };
    const key = JSON.stringify(sites);
    if (last?.key !== key) last = { key, judges: createJudges(sites, tables) };
    return {
      settings,
      stored,
      isNewer: isNewer(saved),
      policy,
      learntSites,
      tables,
      ...last.judges,
    };
  };
}
