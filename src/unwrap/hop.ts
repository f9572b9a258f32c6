import { isTrackerPath, type Hider } from '../knowledge/hiders';
import type { Site } from '../knowledge/site';
import type { ValidAddress } from './unwrap';
import type { Wrapper } from './wrappers';

/** One URL on the way: the link itself, or where a wrapper leads. */
export interface Hop {
  readonly address: ValidAddress;
  readonly site: Site | null;
  /** The wrapper that this URL is. */
  readonly wrapper: Wrapper | null;
}

export interface Page {
  readonly url: URL;
  readonly site: Site | null;
  /** The proxy that it is read through, and the site behind that. */
  readonly proxy: { readonly wrapper: Wrapper; readonly site: Site | null } | null;
}

export function hiderOf({ site, wrapper, address: { url } }: Hop): Hider | null {
  if (!site || wrapper || (url.pathname === '/' && !url.search)) return null;
  return site.hider ?? (isTrackerPath(url) ? 'tracker' : null);
}
