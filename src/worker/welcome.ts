import browser from 'webextension-polyfill';
import type { CurrentProfile } from './profile';

/**
 * Chrome hands a new extension its policy only after the install, and some five seconds late if the browser has just
 * started. Firefox has it at once.
 */
const POLICY_WAIT_MS = import.meta.env.FIREFOX ? 0 : 15_000;
const POLL_MS = 200;

async function isSkipped(profile: CurrentProfile, wait: number): Promise<boolean> {
  for (const deadline = Date.now() + wait; Date.now() < deadline && !(await profile()).policy.isSet;)
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  return (await profile()).policy.skipWelcomePage;
}

/** Opens the welcome page on install, unless the policy skips it. */
export async function welcome(
  { reason }: browser.Runtime.OnInstalledDetailsType,
  profile: CurrentProfile,
): Promise<void> {
  if (reason !== 'install' || browser.extension.inIncognitoContext) return;
  const isByAdministrator = (await browser.management.getSelf()).installType === 'admin';
  if (await isSkipped(profile, isByAdministrator ? POLICY_WAIT_MS : 0)) return;
  // Most people who install the extension themselves have no policy, so open the page at once. Close it again if a
  // policy that skips it arrives.
  const { id } = await browser.tabs.create({ url: browser.runtime.getURL('/welcome.html') });
  if (id === undefined || isByAdministrator || !(await isSkipped(profile, POLICY_WAIT_MS))) return;
  const tab = await browser.tabs.get(id).catch(() => undefined);
  // The person may have gone on to a site in that tab.
  if (tab && !/^(?:https?|file):/.test(tab.url ?? '')) await browser.tabs.remove(id);
}
