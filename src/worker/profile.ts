import { createProfileLoader, type Profile } from '../platform/profile';

export type CurrentProfile = () => Promise<Profile>;

/** Starts loading the profile at once, and holds it until `reload` is called. */
export function holdProfile(): { readonly profile: CurrentProfile; readonly reload: () => void } {
  const load = createProfileLoader();
  let loading = load();
  return { profile: () => loading, reload: () => void (loading = load()) };
}
