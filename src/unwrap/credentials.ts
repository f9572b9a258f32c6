// Passwords as people write them, where a browser would not take them for passwords.
import type { Span } from '../url/parts';

/** An `@` and a host. A version, as in `react@18.2`, is none. */
const AT_HOST = String.raw`@(?!sha\d+:)([a-z\u0080-\uffff[][\w.\u0080-\uffff-]*|\d{1,3}(?:\.\d{1,3}){3})(?![\w.-]*@)`;
/** Longer than any password. */
const LONGEST = 200;

const RUNS_ON = new RegExp(String.raw`^[/\\?#](?:(?!&[\w.-]+=)[^\s"]){0,${LONGEST}}?(?=${AT_HOST})`, 'i');

/**
 * The rest of a password that holds `/`, `?` or `#`, and so ends the authority too soon. Empty unless the authority has
 * a colon and what seems to be its host is no site's name.
 */
export function restOfPassword(authority: string, after: string): string {
  if (
    !authority.includes(':') ||
    /(?:^|@)(?:[\w-]+\.[\w.-]+|localhost|\[.*\])(?::\d*)?$|^https?:$/.test(authority)
  )
    return '';
  const rest = RUNS_ON.exec(after.slice(0, 2 * LONGEST))?.[0] ?? '';
  // `intranet:8080/users/a@b.example` is an internal host with a port and a path, and holds no password.
  const isPage = /^[^:]*:\d*$/.test(authority) && (/=|.\//.test(rest) || rest === '/');
  return isPage ? '' : rest;
}

/** Matches `user:password@host` without a scheme. A time such as `12:30` is excluded. */
const WITHOUT_SCHEME = new RegExp(
  String.raw`^(?!\d\d?:)([\w.@%\\\u0080-\u052f-]{1,64}):(?!(?:[a-z]+:)?//)((?:(?!&[\w.-]+=).){1,${LONGEST}}?)(?<![+:/])${AT_HOST}(?=([/:])?)`,
  'i',
);
/** Schemes, search operators and labels that stand in front of an email address. */
const LABEL =
  /^(?:tag|from|to|cc|bcc|e?-?mail|[ck]onta[ck]t|author|user|owner|assignee|reporter|committer|creator|sender|recipient)$/i;
const NO_USER =
  /^(?:https?|ftp|wss?|file|about|blob|data|javascript|mailto|sips?|xmpp|acct|smtp|site|npm|pkg)$/i;

/** The password of `user:password@host`. With no port or path after it, that may be a search or the title of a wiki's page. */
export function passwordWithoutScheme(word: string): Span | null {
  const [, user, password = '', host = '', portOrPath] = WITHOUT_SCHEME.exec(word) ?? [];
  if (user === undefined || NO_USER.test(user)) return null;
  const isTitle = /^[A-Z]/.test(user) && !host.includes('.');
  if (!portOrPath && (LABEL.test(user) || isTitle)) return null;
  return { start: user.length + 1, end: user.length + 1 + password.length };
}
