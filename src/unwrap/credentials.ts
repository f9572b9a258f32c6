import type { Span } from '../url/parts';

// Where plain text holds a secret. secrets.ts takes the escaping and the base64 off first.

/** What follows two slashes, a scheme that needs none, or the path that AMP or Postmark puts in front of a host. */
const AUTHORITY =
  /(?:[/\\]{2}|https?:(?![/\\]{2})[/\\]?|\/(?:amp(?:\/a)?(?:\/s)?|[cv](?:\/s)?|[23][a-z]{0,3})\/(?!\/))([^/\\?#]+)/dgi;
/** In `//host:8080&to=a@b` parameters follow the host, and in `//a.example at 9:30, ask jo@b` words do. */
const ENDS_AT_HOST =
  /^[\w.-]+(?::\d+)?&[\w.-]+=|^(?:[\w-]+(?:\.[\w-]+)+|localhost)(?::\d+)?[,;.)]?(?:[\s"'<>]|%(?:25)*2[0b]|\+[^:@]*\+)/i;
/** An `@` and a host. A version, as in `react@18.2`, is none. */
const AT_HOST = String.raw`@(?:[a-z\u0080-\uffff[][\w.\u0080-\uffff-]*|\d{1,3}(?:\.\d{1,3}){3})(?![\w.-]*@)`;
/** More than any password, and what keeps the search linear. */
const LONGEST = 200;

/** The rest of a password that holds `/`, `?` or `#`. A browser would end the host there, but a person who pastes it means no such thing. */
const RUNS_ON = new RegExp(String.raw`^[/\\?#](?:(?!&[\w.-]+=)[^\s"]){0,${LONGEST}}?(?=${AT_HOST})`, 'i');

function* afterScheme(text: string): Generator<Span> {
  // Proofpoint v3 may have moved the `@` out and left a `*`.
  const starIsAt = text.includes('/v3/__');
  for (const { 0: whole, 1: authority = '', indices } of text.matchAll(AUTHORITY)) {
    const [start = 0, end = 0] = indices?.[1] ?? [];
    const colon = authority.indexOf(':');
    if (colon < 0 || ENDS_AT_HOST.test(authority) || authority.startsWith('[')) continue;
    const at = Math.max(authority.lastIndexOf('@'), starIsAt ? authority.lastIndexOf('*') : -1);
    if (at > colon + 1) yield { start: start + colon + 1, end: start + at };
    const rest = RUNS_ON.exec(text.slice(end, end + 2 * LONGEST))?.[0];
    // After a whole password and a host, or in a path, an `@` is a later one's business.
    if (
      !rest ||
      /^\/[^/]/.test(whole) ||
      /@(?:[\w-]+\.[\w.-]+|localhost)(?::\d+)?$|^https?:$/.test(authority)
    )
      continue;
    if (!/^[^:]*:\d*$/.test(authority)) yield { start: start + colon + 1, end: end + rest.length };
    // What reads as a host and a port stays, unless that host is a bare word and no page of it could look so.
    else if (!/\.|^localhost/.test(authority) && !/=|\/$/.test(rest))
      yield { start: end + 1, end: end + rest.length };
  }
}

/** Schemes, search operators and labels that stand in front of an email address or a package. */
const NO_USER = 'https?|mailto|sips?|xmpp|acct|smtp|from|to|cc|bcc|e?-?mail|[ck]onta[ck]t|author|npm|pkg';
const WITHOUT_SCHEME = new RegExp(
  String.raw`(?<=^|[=?#\s"'(<,;|]|__)(?!(?:${NO_USER}):)(?=\d*[a-z])(?:(?!%20)[\w.@%\\-]){1,64}:(?!(?:[a-z]+:)?//)((?:(?!&[\w.-]+=|%20)[^\s"]){1,${LONGEST}}?)${AT_HOST}`,
  'dgi',
);

const SECRET_NAME = [
  String.raw`[\w.[%-]{0,40}?(?:passw(?:or)?d|passwort|passphrase|passcode|secret(?:[_-]?(?:access[_-]?)?key)?|api[_-]?key)(?:[_-]?(?:\d|confirm\w*))?(?:\]|%5d)?`,
  String.raw`(?:\w{1,20}[_-])?(?:pwd|pass|pw)`,
  String.raw`(?:(?:access|refresh|id|auth|oauth|api|session|private|bearer|reset|csrf|x-amz-security)[_-]?)?token`,
  'authorization|jwt|private[_-]?key|x-amz-signature',
].join('|');
const PARAMETER = new RegExp(
  String.raw`(?:(?<=^|[?&#;\s"'])(?:${SECRET_NAME})=([^&#\s"]+)|"(?:${SECRET_NAME})" ?: ?"([^"]+))`,
  'dgi',
);

function* captured(text: string, pattern: RegExp): Generator<Span> {
  for (const { indices } of text.matchAll(pattern)) {
    const [start = 0, end = 0] = indices?.[1] ?? indices?.[2] ?? [];
    yield { start, end };
  }
}

/** The passwords in `user:password@host`, with a scheme or without. */
export function passwordsIn(text: string): Span[] {
  return /[@*]/.test(text) ? [...afterScheme(text), ...captured(text, WITHOUT_SCHEME)] : [];
}

/** Those, and the values of parameters that are named as secrets. */
export function secretsIn(text: string): Span[] {
  return [...passwordsIn(text), ...captured(text, PARAMETER)];
}
