import { fitText } from '../url/limits';
import type { SignInPage } from '../url/link';
import { isWarning } from '../rules/finding';
import type { Judge } from './judge';
import type { Verdict } from './verdict';

/**
 * The page that a frame's links are judged as being on. A frame with no address of its own is part
 * of the tab's page. So is one whose own address warns: nobody chose to be there, so it excuses nothing.
 */
export function pageOfFrame(frameAddress: string, tabAddress: string, judge: Judge): string {
  if (frameAddress === tabAddress) return tabAddress;
  const { site, level } = judge({ href: frameAddress, role: 'page' });
  return site === null || isWarning(level) ? tabAddress : frameAddress;
}

/** The warnings that bear on typing a password in a frame: on the tab's page, and on the frame's own if it has one. */
export function signInWarnings(
  { page, title, heading, logo }: SignInPage,
  tabAddress: string,
  tabTitle: string,
  judge: Judge,
): Verdict[] {
  const titles = { title: title || fitText(tabTitle), heading, logo };
  const frame = judge({ href: page, role: 'page', titles });
  // A frame with an address of its own, such as a payment service's, answers for its own titles.
  const verdicts =
    page === tabAddress
      ? [frame]
      : frame.site
        ? [judge({ href: tabAddress, role: 'page' }), frame]
        : [judge({ href: tabAddress, role: 'page', titles })];
  return verdicts.filter(({ level }) => isWarning(level));
}
