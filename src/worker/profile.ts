import { BRANDS } from '../knowledge/brands';
import { builtInOwners } from '../knowledge/directory';
import { createProfileLoader, type Profile } from '../platform/profile';
import { indexTokens } from '../name/tokens';

export type CurrentProfile = () => Promise<Profile>;

/** Starts loading the profile at once, and holds it until `reload` is called. */
export function holdProfile(): { readonly profile: CurrentProfile; readonly reload: () => void } {
  const load = createProfileLoader();
  let loading = load();
  // Arranging the brands takes as long as reading the settings and the tables, so the two overlap.
  builtInOwners();
  indexTokens(BRANDS);
  return { profile: () => loading, reload: () => void (loading = load()) };
}
