import { isStranger } from '../../knowledge/site';
import { isOwnSite } from '../../unwrap/hop';
import type { HopEvidence } from '../evidence';
import type { Found } from '../finding';

/** Where Microsoft and Google ask a person to let an app into their account. */
const CONSENT_PAGE =
  /^https:\/\/(?:login\.(?:microsoftonline\.(?:com|us)|microsoft\.com|windows\.net|live\.com)\/[^?#]*(?:authorize|adminconsent)|accounts\.google\.com\/(?:o|signin)\/oauth)/i;

/** The scopes of each. Google's `drive.file` and `drive.appdata` reach only what the app itself is given. */
const MAIL = /(?:^|[\s/,])(?:mail\.|mailboxsettings\.|imap\.|ews\.|smtp\.|gmail\.)/i;
const FILES = /(?:^|[\s/,])(?:files\.read|sites\.|onedrive\.|drive(?!\.file|\.appdata|\.install)\b)/i;

/** A real sign-in page that gives a person's mail or files to an app on a site that nobody vouches for. */
export function consentRequest({
  address: { url },
  site,
  page,
  knowledge,
}: HopEvidence): Found<'consent-request', { app: string }> {
  if (!site?.brand || !CONSENT_PAGE.test(url.href)) return null;
  const scopes = url.searchParams.getAll('scope').join(' ');
  const [mail, files] = [MAIL.test(scopes), FILES.test(scopes)];
  const app = url.searchParams
    .getAll('redirect_uri')
    .map((address) => knowledge.siteAt(URL.parse(address)))
    .find((other) => other && isStranger(other) && !isOwnSite(other, page));
  // These ask for whatever the app's maker has registered, which the link doesn't show.
  const isUnstated = /\.default\b/.test(scopes) || /adminconsent/i.test(url.pathname);
  if (!app || !(mail || files || isUnstated)) return null;
  return {
    id: 'consent-request',
    level: 'caution',
    part: 'query',
    variant: mail && files ? 'both' : mail ? 'mail' : files ? 'files' : 'unstated',
    app: app.id,
  };
}
