import { BRANDS } from '../knowledge/brands';
import { builtInOwners } from '../knowledge/directory';
import { loadProfile, ownSitesOf, type Profile } from '../platform/storage';
import { indexTokens } from '../score/tokens';
import { createJudge, type Judge } from '../verdict/judge';

export interface Judges extends Profile {
  readonly judge: Judge;
  /** Knows nothing of the person's protected sites. Null if they have none. */
  readonly impersonal: Judge | null;
}

let loading: Promise<Judges> | undefined;

async function load(): Promise<Judges> {
  const loadingProfile = loadProfile();
  // Arranging the brands takes as long as reading the settings and the tables, so the two overlap.
  builtInOwners();
  indexTokens(BRANDS);
  const profile = await loadingProfile;
  const { protectedSites, trustedSites } = ownSitesOf(profile);
  return {
    ...profile,
    judge: createJudge(profile.tables, { protectedSites, trustedSites }),
    impersonal: protectedSites.length > 0 ? createJudge(profile.tables, { trustedSites }) : null,
  };
}

export function currentJudges(): Promise<Judges> {
  return (loading ??= load());
}

export function forgetJudges(): void {
  loading = undefined;
}
