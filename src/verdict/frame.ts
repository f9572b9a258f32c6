import type { Link, Secret } from '../url/link';
import { isWarning } from '../rules/finding';
import type { Judge } from './judge';
import { isWorthReading } from './visit';

/**
 * The page against which a frame's links are judged. That is the tab's page if the frame has no address of its own. It
 * is also the tab's page if the frame's address warns: the person didn't choose to visit that site, so links to it
 * mustn't be excused as links within the page's own site.
 */
export function pageOfFrame(frameAddress: string, tabAddress: string, judge: Judge): string {
  if (frameAddress === tabAddress) return tabAddress;
  const { site, level } = judge({ href: frameAddress, role: 'page' });
  return site === null || isWarning(level) ? tabAddress : frameAddress;
}

/**
 * The pages to judge when a field in a frame asks for a secret: those that ask for it or would receive it. The caller
 * judges each, and uses the first warning.
 */
export function pagesAsking(frame: Link, tab: Link, asks: Secret | undefined, judge: Judge): Link[] {
  const atField = (page: Link, visit = page.visit): Link => ({ ...page, visit: { ...visit, asks } });
  if (frame === tab) return [atField(tab)];
  const { hops, site } = judge(frame);
  // During a checkout, a bank asks for its code in a frame from a host that few people have heard of.
  if (site && asks === 'code' && site.id !== judge(tab).site?.id) return [tab];
  // A known site's frame, such as a payment service's, keeps the secret from the page around it.
  if (site) return [isWorthReading(hops.at(-1)) ? atField(tab) : tab, atField(frame)];
  // A frame with no address of its own is part of the tab's page.
  const [own, above] = [frame.visit?.facts, tab.visit?.facts];
  const facts = own && { ...own, title: own.title || (above?.title ?? '') };
  return [atField(tab), atField(tab, { ...tab.visit, facts })];
}
