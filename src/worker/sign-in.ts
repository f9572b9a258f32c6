import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { t } from '../platform/i18n';
import type { Warning } from '../platform/messages';
import type { RequestOf } from '../platform/requests';
import { askFrame } from '../platform/send';
import { signInWarnings } from '../verdict/frame';
import { wordCard, warningBy } from './warning';
import type { CurrentProfile } from './profile';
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
  request: RequestOf<'check-sign-in'>,
  tabId: number,
  tabTitle: string,
  currentProfile: CurrentProfile,
): Promise<Warning | null> {
  const [tabAddress, profile, chosen] = await Promise.all([
    addressOf(tabId),
    currentProfile(),
    allowedIn(tabId),
  ]);
  const { settings, policy } = profile;
  if (tabAddress === undefined || !settings.clickGuard || !judgeTab(tabAddress, profile.judge, settings))
    return null;
  const allowed = policy.allowOpenAnyway ? chosen : [];
  return warningBy(profile, (judge) => {
    const card = signInWarnings(request, tabAddress, tabTitle, judge)
      .map((verdict) => wordCard(verdict, true, policy))
      .find(({ site }) => !allowed.includes(site));
    if (!card) return null;
    const { realSite } = card;
    return { ...card, advice: t(realSite ? 'advice.secret-real-site' : 'advice.secret', { realSite }) };
  });
}
