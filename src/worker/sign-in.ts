import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { t } from '../platform/i18n';
import type { Warning } from '../platform/messages';
import type { RequestOf } from '../platform/requests';
import { askFrame } from '../platform/send';
import { isWarning } from '../rules/finding';
import { fitText } from '../url/limits';
import { signInVerdicts } from '../verdict/frame';
import { cardFor, warningBy } from './card';
import { currentJudges } from './judges';
import { addressOf, judgeTab } from './tab';

// The sites on which the person chose to go on are kept for each tab in session storage, which is memory and
// outlives the worker.

const keyOf = (tabId: number): string => `signIn${tabId}`;

async function allowedIn(tabId: number): Promise<string[]> {
  const { [keyOf(tabId)]: sites } = await browser.storage.session.get(keyOf(tabId));
  return v.is(v.array(v.string()), sites) ? sites : [];
}

export async function allowSignIn(tabId: number, site: string): Promise<void> {
  await browser.storage.session.set({ [keyOf(tabId)]: [...(await allowedIn(tabId)), site] });
  await askFrame(tabId, { type: 'signed-in-anyway' });
}

export function forgetSignIns(tabId: number): void {
  void browser.storage.session.remove(keyOf(tabId));
}

/** What to ask before a password is typed in a frame, if anything. */
export async function checkSignIn(
  { page, title, heading, logo }: RequestOf<'check-sign-in'>,
  tabId: number,
  tabTitle = '',
): Promise<Warning | null> {
  const [tabAddress, judges, allowed] = await Promise.all([
    addressOf(tabId),
    currentJudges(),
    allowedIn(tabId),
  ]);
  if (
    tabAddress === undefined ||
    !judges.settings.clickGuard ||
    !judgeTab(tabAddress, judges.judge, judges.settings)
  )
    return null;
  const titles = { title: title || fitText(tabTitle), heading, logo };
  return warningBy(judges, (judge) => {
    const card = signInVerdicts(page, tabAddress, titles, judge)
      .filter(({ level }) => isWarning(level))
      .map((verdict) => cardFor(verdict, true))
      .find(({ site }) => !allowed.includes(site));
    return card
      ? { ...card, advice: t(card.realSite ? 'advice.secret-real-site' : 'advice.secret', card) }
      : null;
  });
}
