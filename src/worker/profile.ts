import { BRANDS } from '../knowledge/brands';
import { builtInOwners } from '../knowledge/directory';
import { createProfileLoader, type Profile } from '../platform/profile';
import { indexTokens } from '../name/tokens';

export type CurrentProfile = () => Promise<Profile>;

/** Starts loading the profile at once, and holds it until `reload` is called. */
export function holdProfile(): { readonly profile: CurrentProfile; readonly reload: () => void } {
  const load = createProfileLoader();
  let loading = load();
  // Index the brands while the settings and tables load, since the two take about as long.
  builtInOwners();
  indexTokens(BRANDS);
  return { profile: () => loading, reload: () => void (loading = load()) };
}
