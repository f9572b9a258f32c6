import type { Span } from '../url/parts';

// Where plain text holds a secret. secrets.ts takes the escaping and the base64 off first.

/** What follows two slashes, a scheme that needs none, or the path that AMP or Postmark puts in front of a host. */
const AUTHORITY =
  /(?:[/\\]{2}|https?:(?![/\\]{2})[/\\]?|\/(?:amp(?:\/a)?(?:\/s)?|[cv](?:\/s)?|[23][a-z]{0,3})\/(?!\/))([^/\\?#]+)/dgi;
/** In `//host:8080&to=a@b` parameters follow the host, and in `//a.example at 9:30, ask jo@b` words do. */
const ENDS_AT_HOST =
  /^[\w.-]+(?::\d+)?&[\w.-]+=|^(?:[\w-]+(?:\.[\w-]+)+|localhost)(?::\d+)?[,;.)]?(?:[\s"'<>]|%(?:25)*2[0b]|\+[^:@]*\+)/i;
/** An `@` and a host. A version, as in `react@18.2`, is none. */
const AT_HOST = String.raw`@(?!sha\d+:)(?:[a-z\u0080-\uffff[][\w.\u0080-\uffff-]*|\d{1,3}(?:\.\d{1,3}){3})(?![\w.-]*@)`;
/** Longer than any password. The bound keeps the search linear. */
const LONGEST = 200;

/** The rest of a password that holds `/`, `?` or `#`. A browser would end the host there, but a person who pastes it means no such thing. */
const RUNS_ON = new RegExp(String.raw`^[/\\?#](?:(?!&[\w.-]+=)[^\s"]){0,${LONGEST}}?(?=${AT_HOST})`, 'i');

function* afterScheme(text: string, mayRunOn: boolean): Generator<Span> {
  // Proofpoint v3 may have moved the `@` out and left a `*`.
  const starIsAt = text.includes('/v3/__');
  for (const { 0: whole, 1: authority = '', indices } of text.matchAll(AUTHORITY)) {
    const [start = 0, end = 0] = indices?.[1] ?? [];
    const colon = authority.indexOf(':');
    if (colon < 0 || ENDS_AT_HOST.test(authority) || authority.startsWith('[')) continue;
    const at = Math.max(authority.lastIndexOf('@'), starIsAt ? authority.lastIndexOf('*') : -1);
    if (at > colon + 1) yield { start: start + colon + 1, end: start + at };
    const rest = mayRunOn && RUNS_ON.exec(text.slice(end, end + 2 * LONGEST))?.[0];
    // After a whole password and a host, or in a path, a later `@` is not this password's end.
    if (
      !rest ||
      /^\/[^/]/.test(whole) ||
      /@(?:[\w-]+\.[\w.-]+|localhost)(?::\d+)?$|^https?:$/.test(authority)
    )
      continue;
    if (!/^[^:]*:\d*$/.test(authority)) yield { start: start + colon + 1, end: end + rest.length };
    // What reads as a host and a port stays, unless that host is a bare word and no page of it could look so.
    else if (!/\.|^localhost/.test(authority) && !/=|.\//.test(rest) && rest !== '/')
      yield { start: end + 1, end: end + rest.length };
  }
}

/** Schemes, search operators and labels that stand in front of an email address or a package. */
const NO_USER =
  'https?|mailto|sips?|xmpp|acct|smtp|from|to|cc|bcc|e?-?mail|[ck]onta[ck]t|author|site|npm|pkg';
/** A time is no user name, and words with `+` for their spaces are no password. */
const WITHOUT_SCHEME = new RegExp(
  String.raw`(?<=^|[=?#\s"'(<,;|]|__)(?!(?:${NO_USER}):)(?!\d\d?:)(?:(?!%20)[\w.@%\\\u0080-\u052f-]){1,64}:(?!(?:[a-z]+:)?//|\+)((?:(?!&[\w.-]+=|%20|\+\w+\+)[^\s"]){1,${LONGEST}}?)(?<![+:/])${AT_HOST}`,
  'dgi',
);

const SECRET_WORD = String.raw`passw(?:or)?d|passwort|passphrase|passcode|pwd|secret|(?:secret|api|access|private)[_-]?key|(?<!(?:page|next|continuation|sync)[_-]?)token`;
const SECRET_NAME = [
  String.raw`[\w.[%-]{0,40}?(?:${SECRET_WORD})(?:[_-]?(?:\d|confirm\w*))?(?:\]|%5d)?`,
  String.raw`(?:(?:user|admin|db|new|old)[_-]?)?(?:pass|pw)`,
  'authorization|jwt|x-amz-signature',
].join('|');
const PARAMETER = new RegExp(
  String.raw`(?:(?<=^|[?&#;\s"'])(?:${SECRET_NAME})=(?!(?:true|false|[01])(?![^&#\s"]))([^&#\s"]+)|"(?:${SECRET_NAME})" ?: ?"([^"]+))`,
  'dgi',
);

/** The name in front of the `@`, if it has no dot. One with a dot is a person's, or poses as a site and must be seen. */
const USER_NAME = new RegExp(String.raw`//([\w-]{20,${LONGEST}})(?::[^/@\s]{0,${LONGEST}})?@`, 'dg');

/** Git hosts and others take a token in place of a user name. No person's name has so long a run of letters and digits. */
function isToken(userName: string): boolean {
  return userName.split(/[_-]/).some((run) => run.length >= 16 && /\d[a-z]/i.test(run));
}

function* captured(text: string, pattern: RegExp): Generator<Span> {
  for (const { indices } of text.matchAll(pattern)) {
    const [start = 0, end = 0] = indices?.[1] ?? indices?.[2] ?? [];
    yield { start, end };
  }
}

/** The passwords that a browser would take for such, in `scheme://user:password@host`. */
export function passwordsIn(text: string): Span[] {
  return [...afterScheme(text, false)];
}

/**
 * The passwords of `passwordsIn`, whatever else a person most likely means as one, tokens in place of user
 * names, and the values of parameters that are named as secrets.
 */
export function secretsIn(text: string): Span[] {
  const passwords = /[@*]/.test(text) ? [...afterScheme(text, true), ...captured(text, WITHOUT_SCHEME)] : [];
  const tokens = [...captured(text, USER_NAME)].filter(({ start, end }) => isToken(text.slice(start, end)));
  return [...passwords, ...tokens, ...captured(text, PARAMETER)];
}
