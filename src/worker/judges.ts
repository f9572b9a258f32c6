import { buildDirectory } from '../knowledge/directory';
import type { Settings } from '../platform/settings';
import { loadProfile, ownSitesOf } from '../platform/storage';
import { createJudge, type Judge } from '../verdict/judge';

export interface Judges {
  readonly settings: Settings;
  readonly judge: Judge;
  /** Knows nothing of the person's protected sites. Null if they have none. */
  readonly impersonal: Judge | null;
}

let loading: Promise<Judges> | undefined;

async function load(): Promise<Judges> {
  const loadingProfile = loadProfile();
  // Arranging the brands takes as long as reading the settings, so the two overlap.
  buildDirectory();
  const profile = await loadingProfile;
  const { protectedSites, trustedSites } = ownSitesOf(profile);
  return {
    settings: profile.settings,
    judge: createJudge({ protectedSites, trustedSites }),
    impersonal: protectedSites.length > 0 ? createJudge({ trustedSites }) : null,
  };
}

export function currentJudges(): Promise<Judges> {
  return (loading ??= load());
}

export function forgetJudges(): void {
  loading = undefined;
}
