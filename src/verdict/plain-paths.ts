import { isWarning } from '../rules/finding';
import { wrappersAt } from '../unwrap/unwrap';
import type { Verdict } from './verdict';

/**
 * Given the verdict on a page's address, whether links to plain paths on its host can be assumed not to warn. They may
 * warn if the host forwards, lets others publish, or is itself deceptive.
 */
export function plainPathsAreQuiet({ level, hops: [first], address: { url } }: Verdict): boolean {
  const site = first?.site;
  if (!site || !url || isWarning(level) || url.username || url.password) return false;
  return (
    site.standing !== 'shared' && !site.forwarder && wrappersAt(site).length === 0 && !site.service.userPaths
  );
}
