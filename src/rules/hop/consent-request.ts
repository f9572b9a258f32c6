import { FIRST_ENDPOINT, isAccountPage, reachOf } from '../../knowledge/consent';
import { isStranger } from '../../knowledge/site';
import { isOwnSite } from '../../unwrap/hop';
import type { HopEvidence } from '../evidence';
import type { Found } from '../finding';

/** Microsoft reads a parameter's name in any case. */
function valuesOf(url: URL, name: string): string[] {
  return [...url.searchParams].flatMap(([key, value]) => (key.toLowerCase() === name && value) || []);
}

/** What the app asks for, if that is or may be a person's mail or files. */
function askedFor({ address: { url }, role }: HopEvidence): 'mail' | 'files' | 'both' | 'unstated' | null {
  if (FIRST_ENDPOINT.test(url.pathname)) {
    // Many apps use this endpoint only for sign-in, so the loaded page warns only if `prompt` asks for consent.
    const asks = role !== 'page' || valuesOf(url, 'prompt').some((prompt) => /consent/i.test(prompt));
    return asks ? 'unstated' : null;
  }
  const reach = valuesOf(url, 'scope').flatMap((scopes) => scopes.split(/[\s,]+/).map(reachOf));
  if (reach.includes('mail')) return reach.includes('files') ? 'both' : 'mail';
  if (reach.includes('files')) return 'files';
  return reach.includes('registered') || /adminconsent/i.test(url.pathname) ? 'unstated' : null;
}

/** Google's sign-in in a pop-up window names the app as `storagerelay://https/app.example`. */
const STORAGE_RELAY = /^storagerelay:\/\/(https?)\//;

/** A real sign-in page that gives a person's mail or files to an app that nobody vouches for. */
export function consentRequest(hop: HopEvidence): Found<'consent-request', { app: string }> {
  const {
    address: { url },
    site,
    page,
    knowledge,
  } = hop;
  const variant = isAccountPage('consent', site, url) && askedFor(hop);
  if (!variant) return null;
  const found = { id: 'consent-request', level: 'caution', part: 'query' } as const;
  const returns = valuesOf(url, 'redirect_uri');
  // The app's maker has registered where it returns to, and the link need not say.
  if (returns.length === 0) return { ...found, variant: 'unnamed', app: '' };
  const app = [...returns, ...valuesOf(url, 'origin')]
    .map((address) => knowledge.siteAt(URL.parse(address.replace(STORAGE_RELAY, '$1://'))))
    .find((other) => other && isStranger(other) && !isOwnSite(other, page));
  return app ? { ...found, variant, app: app.id } : null;
}
