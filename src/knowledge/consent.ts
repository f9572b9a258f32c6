// Where Microsoft and Google ask a person to let an app into their account, and what the app can ask for.

const MICROSOFT = String.raw`login\.(?:microsoftonline\.(?:com|us)|microsoft\.com|windows\.net|live\.com)\.?`;

// Each of these three is matched against a host name and its path.
export const CONSENT_PAGE = new RegExp(
  String.raw`^(?:${MICROSOFT}/.*(?:authorize|adminconsent)|accounts\.google\.com\.?/(?:o|signin)/oauth)`,
  'i',
);
/** Microsoft's first endpoint ignores `scope`, and asks for whatever the app's maker has registered. */
export const FIRST_ENDPOINT = new RegExp(String.raw`^${MICROSOFT}/.*/oauth2/authorize`, 'i');
/** Where a person types a code to sign in a television or a program that has no browser. */
export const DEVICE_CODE_PAGE = new RegExp(
  String.raw`^(?:${[
    String.raw`${MICROSOFT}/(?:device|[^/]+/oauth2/deviceauth|oauth20_remoteconnect\.srf)`,
    String.raw`(?:www\.)?microsoft\.com/(?:devicelogin|link)`,
    String.raw`aka\.ms/devicelogin`,
    String.raw`(?:www\.)?google\.com/device`,
    String.raw`github\.com/login/device`,
  ].join('|')})/?$`,
  'i',
);

// The rest are matched against one scope in lower case, without the address of its service in front.
const MAIL =
  /^(?:mail[.-]|mailbox(?:settings\.readwrite|folder|item)|(?:imap|pop|smtp|ews|eas)\.|full_access_as_|wl\.imap|gmail\.(?!addons|labels))/;
const FILES =
  /^(?:(?:files|sites|allsites|myfiles|onedrive|notes)\.|wl\.skydrive|(?:drive|documents|spreadsheets|presentations)(?:\.|$))/;
/** These reach only the app's own folder, the files that a person picks for it, or no files at all. */
const NARROW =
  /\.(?:appfolder|appdata|file|selected|selectedoperations|createdbyapp|create|install|apps|currentonly)\b/;

/** What a scope lets an app into. `registered` is whatever its maker has registered, which the link doesn't show. */
export function reachOf(scope: string): 'mail' | 'files' | 'registered' | null {
  const name = scope.toLowerCase().replace(/\/$/, '').replace(/^.*\//s, '');
  if (name === '.default') return 'registered';
  if (MAIL.test(name)) return 'mail';
  return FILES.test(name) && !NARROW.test(name) ? 'files' : null;
}
