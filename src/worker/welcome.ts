import browser from 'webextension-polyfill';
import type { CurrentProfile } from './profile';

/**
 * Chrome hands a new extension its policy only after the install: at once in a browser that has been open for a while,
 * but up to five seconds late after its start, which is when it installs what an administrator asks for.
 */
const POLICY_WAIT_MS = { byAdministrator: 15_000, byPerson: 1000 };
const POLL_MS = 100;

async function waitForPolicy(profile: CurrentProfile): Promise<void> {
  const { installType } = await browser.management.getSelf();
  const deadline = Date.now() + POLICY_WAIT_MS[installType === 'admin' ? 'byAdministrator' : 'byPerson'];
  while (Date.now() < deadline && !(await profile()).policy.isSet)
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
}

export async function welcome(
  { reason }: browser.Runtime.OnInstalledDetailsType,
  profile: CurrentProfile,
): Promise<void> {
  if (reason !== 'install' || browser.extension.inIncognitoContext) return;
  if (!import.meta.env.FIREFOX) await waitForPolicy(profile);
  if (!(await profile()).policy.skipWelcomePage)
    await browser.tabs.create({ url: browser.runtime.getURL('/welcome.html') });
}
