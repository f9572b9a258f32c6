import { isWarning } from '../rules/finding';
import type { Judge } from './judge';

/**
 * The page that a frame's links are judged as being on. A frame with no address of its own is part
 * of the tab's page. So is one whose own address warns: nobody chose to be there, so it excuses nothing.
 */
export function pageOfFrame(frameAddress: string, tabAddress: string, judge: Judge): string {
  if (frameAddress === tabAddress) return tabAddress;
  const { site, level } = judge({ href: frameAddress, role: 'page' });
  return site === null || isWarning(level) ? tabAddress : frameAddress;
}
