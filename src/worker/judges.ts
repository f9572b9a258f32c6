import { loadProfile, ownSitesOf, type Profile } from '../platform/storage';
import { createJudge, type Judge } from '../verdict/judge';

export interface Judges extends Profile {
  readonly judge: Judge;
  /** Knows nothing of the person's protected sites. Null if they have none. */
  readonly impersonal: Judge | null;
}

let loading: Promise<Judges> | undefined;

async function load(): Promise<Judges> {
  const profile = await loadProfile();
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
