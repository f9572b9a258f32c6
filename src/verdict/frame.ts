import type { Link, Secret } from '../url/link';
import { isWarning } from '../rules/finding';
import type { Judge } from './judge';
import { isWorthReading } from './visit';

/**
 * The page that a frame's links are judged as being on. A frame with no address of its own is part
 * of the tab's page. So is one whose own address warns: nobody chose to be there, so it excuses nothing.
 */
export function pageOfFrame(frameAddress: string, tabAddress: string, judge: Judge): string {
  if (frameAddress === tabAddress) return tabAddress;
  const { site, level } = judge({ href: frameAddress, role: 'page' });
  return site === null || isWarning(level) ? tabAddress : frameAddress;
}

/**
 * The pages that a secret which is typed in a frame would go to, or is asked for by. Each is to be judged, and the first
 * warning stands.
 */
export function pagesAsking(frame: Link, tab: Link, asks: Secret | undefined, judge: Judge): Link[] {
  const atField = (page: Link, visit = page.visit): Link => ({ ...page, visit: { ...visit, asks } });
  if (frame === tab) return [atField(tab)];
  const { hops, site } = judge(frame);
  // A known site's frame, such as a payment service's, keeps the secret from the page around it.
  if (site) return [isWorthReading(hops.at(-1)) ? atField(tab) : tab, atField(frame)];
  // A frame with no address of its own is part of the tab's page.
  const [own, above] = [frame.visit?.facts, tab.visit?.facts];
  const facts = own && { ...own, title: own.title || (above?.title ?? '') };
  return [atField(tab), atField(tab, { ...tab.visit, facts })];
}
