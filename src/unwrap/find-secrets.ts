// Finds secrets by a URL's structure. The URL is cut into its parts, and each value is decoded and searched in the same
// way, since it may be another URL. So no secret reaches past the end of its part, or over a host.
import { decodeBase64Start } from '../url/base64';
import { splitUrl, type ParseContext, type Part, type Span } from '../url/parts';
import { percentDecode } from '../url/percent';
import { isSpecial } from '../url/scheme';
import { passwordWithoutScheme, restOfPassword } from './credentials';
import { unescapedOnce, withPlainEscapes } from './layers';
import { isSecretParameter, isToken, mayBeSecretParameter, SECRET_SHAPE } from './secret-names';

export interface SecretSpan extends Span {
  /** A browser reads this span as the URL's password, so the link works without it. */
  readonly isPassword?: boolean;
  /** It may instead be what tells one document from another. */
  readonly mayBeId?: boolean;
}

/** `depth` counts the URLs and encodings around a text. */
type Find = (text: string, depth: number) => SecretSpan[];

/** Ten wrappers are followed, and each adds a few levels. */
const DEEPEST = 64;
const ON_A_PAGE = { baseScheme: 'https' };
const URL_START = /https?:(?!%)|(?<![a-z\d+.-])[a-z][a-z\d+.-]{0,30}:\/\//i;

/** Searches a stretch of a text. */
function within(text: string, { start, end }: Span, find: Find, depth: number): SecretSpan[] {
  if (depth > DEEPEST) return [{ start, end }];
  return find(text.slice(start, end), depth + 1).map((span) => ({
    ...span,
    start: start + span.start,
    end: start + span.end,
  }));
}

function inMatches(text: string, pattern: RegExp, find: Find, depth: number): SecretSpan[] {
  return [...text.matchAll(pattern)].flatMap(({ 0: match, index }) =>
    within(text, { start: index, end: index + match.length }, find, depth - 1),
  );
}

/** Searches a text with one layer of escapes taken off. */
const decoded =
  (find: Find): Find =>
  (text, depth) => {
    const { text: plain, origin } = unescapedOnce(text);
    return find(plain, depth).map((span) => ({ ...span, start: origin(span.start), end: origin(span.end) }));
  };

/** Where base64 may start: at a word, or wherever a URL or JSON does, as after Bing's `a1`. */
const BASE64_START = /(?<![\w+-])[\w+-]{2}[\w+/-]{10}|aHR0c|eyJ/g;

/** A secret can't be cut out of base64, so all of the run goes. */
function inBase64(text: string, depth: number): SecretSpan[] {
  const found: SecretSpan[] = [];
  const [starts, digits] = [new RegExp(BASE64_START), /[\w+/-]*/y];
  for (let match = starts.exec(text); match; match = starts.exec(text)) {
    const start = match.index;
    starts.lastIndex = start + 1;
    // Hardly any other word starts with six legible bytes.
    if (!/^\P{C}{6}/u.test(decodeBase64Start(text.slice(start, start + 12)))) continue;
    digits.lastIndex = start;
    const run = digits.exec(text)?.[0] ?? '';
    starts.lastIndex = start + run.length;
    const inner = inText(decodeBase64Start(run).replaceAll('\\/', '/'), depth + 1);
    if (inner.length > 0)
      found.push({ start, end: starts.lastIndex, isPassword: inner.some(({ isPassword }) => isPassword) });
  }
  return found;
}

/** Searches a value with `+` read as a space, then again with `+` kept, since base64 uses that character. */
const inValue: Find = (value, depth) => [
  ...decoded(inText)(value.replaceAll('+', ' '), depth),
  ...(value.includes('+') ? decoded(inBase64)(value, depth) : []),
];

/** Searches `name=value` pairs. Some servers split a query at semicolons too, but a password may contain one. */
function inPairs(text: string, separator: '&' | ';', depth: number): SecretSpan[] {
  const names = new Set(text.split(separator).map((pair) => pair.split('=', 1).join()));
  const inPair: Find = (pair, inner) => {
    // Base64 may end in equals signs.
    const name = /^[^=]*=(?!=*$)/.exec(pair)?.[0] ?? '';
    const value = { start: /:\/\/|%3a%2f/i.test(name) ? 0 : name.length, end: pair.length };
    if (
      value.start > 0 &&
      isSecretParameter(percentDecode(name.slice(0, -1)), pair.slice(value.start), (other) =>
        names.has(other),
      )
    )
      return [value];
    if (mayBeSecretParameter(pair.slice(0, value.start), pair.slice(value.start)))
      return [{ ...value, mayBeId: true }];
    const next = separator === '&' ? pair.search(/;[\w.-]+=/) : -1;
    if (next < value.start || URL_START.test(pair.slice(0, next))) return within(pair, value, inValue, inner);
    return [
      ...within(pair, { ...value, end: next }, inValue, inner),
      ...within(pair, { start: next + 1, end: pair.length }, inParams, inner - 1),
    ];
  };
  return inMatches(text, separator === '&' ? /[^&]+/g : /[^;]+/g, inPair, depth);
}

const inQuery: Find = (text, depth) => inPairs(text, '&', depth);
const inParams: Find = (text, depth) => inPairs(text, ';', depth);
const inBareUrl: Find = (text, depth) => inUrl(text, 'address-bar', depth);
const inWholeUrl: Find = (text, depth) => inUrl(text, ON_A_PAGE, depth);

/** The path that AMP or Postmark puts in front of an address with no scheme. */
const BEFORE_BARE_URL = /^\/(?:amp(?:\/a)?(?:\/s)?|[cv](?:\/s)?|[23][a-z]{0,3})\/(?!\/|https?:|eyJ)/;

function inSegment(segment: string, depth: number): SecretSpan[] {
  const semicolon = segment.indexOf(';');
  const name = semicolon < 0 ? segment : segment.slice(0, semicolon);
  return [
    ...(/%[\da-f]{2}/i.test(name)
      ? within(name, { start: 0, end: name.length }, decoded(inText), depth)
      : []),
    ...(semicolon < 0 ? [] : within(segment, { start: semicolon + 1, end: segment.length }, inParams, depth)),
  ];
}

/** A URL that is written out in a path runs to the path's end. */
function inPath(path: string, depth: number): SecretSpan[] {
  const bare = BEFORE_BARE_URL.exec(path)?.[0].length;
  const start = bare ?? path.search(URL_START);
  const own = start < 0 ? path : path.slice(0, start);
  return [
    ...inMatches(own, /[^/]+/g, inSegment, depth),
    ...inBase64(own, depth),
    ...Array.from(own.matchAll(SECRET_SHAPE), ({ 0: secret, index }) => ({
      start: index,
      end: index + secret.length,
      mayBeId: true,
    })),
    ...(start < 0
      ? []
      : within(path, { start, end: path.length }, bare ? decoded(inBareUrl) : inWholeUrl, depth)),
  ];
}

/**
 * The rest of a password that runs past the authority. If the URL is valid, the host that it leads to stays visible.
 */
function runOnPassword(text: string, context: ParseContext, parts: readonly Part[]): Span[] {
  const start = parts.find(({ kind }) => /^(?:username|password|host)$/.test(kind))?.start;
  if (start === undefined) return [];
  const last = start + text.slice(start).search(/[/\\?#]|$/);
  const rest = restOfPassword(text.slice(start, last), text.slice(last));
  if (!rest) return [];
  const isValid = URL.canParse(context === 'address-bar' ? `https://${text}` : text, 'https://a/');
  return [{ start: isValid ? last + 1 : text.indexOf(':', start) + 1, end: last + rest.length }];
}

/** A database's address has its settings straight after the host: `sqlserver://db.example;user=a`. */
const SETTINGS = /^([a-z][a-z\d+.-]*):\/\/[^/?#;@]*;(?=[\w ]+=)/i;

function inUrl(written: string, context: ParseContext, depth: number): SecretSpan[] {
  const [front, scheme = ''] = SETTINGS.exec(written) ?? [];
  if (front && !isSpecial(scheme.toLowerCase()))
    return within(written, { start: front.length, end: written.length }, inParams, depth);
  const text = withPlainEscapes(written);
  const parts = splitUrl(text, context);
  const inPart = ({ kind, start, end }: Part, at: number): SecretSpan[] => {
    if (kind === 'password') return [{ start, end, isPassword: true }];
    if (kind === 'username') return isToken(text.slice(start, end)) ? [{ start, end }] : [];
    if (kind === 'query' || kind === 'fragment') return within(text, { start, end }, inQuery, depth);
    // The parameters of the last segment are searched with the path.
    const params = parts[at + 2]?.kind === 'params' ? parts[at + 2] : undefined;
    const isPath = kind === 'path' || (kind === 'params' && parts[at - 2]?.kind !== 'path');
    return isPath
      ? within(text, { start: kind === 'path' ? start : start - 1, end: params?.end ?? end }, inPath, depth)
      : [];
  };
  return [...parts.flatMap(inPart), ...runOnPassword(text, context, parts)];
}

function inWord(word: string, depth: number): SecretSpan[] {
  const password = passwordWithoutScheme(word);
  if (password)
    return [password, ...within(word, { start: password.end + 1, end: word.length }, inBareUrl, depth)];
  if (/^[\w-]+@[\w.-]+[/:]/.test(word)) return inBareUrl(word, depth);
  return /^[^/?#=]+=[^=]/.test(word) ? inQuery(word, depth) : inWholeUrl(word, depth);
}

/** It starts as a URL, and no sentence goes on after its host. */
const ONE_URL =
  /^\s*(?:[/?#]|https?:|[a-z][a-z\d+.-]*:\/\/)(?!\/{0,2}(?:[\w-]+(?:\.[\w-]+)+|localhost)(?::\d+)?[,;.)]?\s)/i;
const WORD = /[^\s"'<>(,[][^\s"<>]*/g;
const JSON_MEMBER = /"([^"]{1,100})" ?: ?"([^"]+)/g;

/** Searches one URL, which may hold spaces, or else each word of prose or JSON. */
function inText(text: string, depth: number): SecretSpan[] {
  if (depth > DEEPEST) return [{ start: 0, end: text.length }];
  if (ONE_URL.test(text)) return inWholeUrl(text, depth);
  const members = [...text.matchAll(JSON_MEMBER)].flatMap(
    ({ 0: member, 1: name = '', 2: value = '', index }) =>
      isSecretParameter(name, value, () => false)
        ? { start: index + member.length - value.length, end: index + member.length }
        : [],
  );
  return [...members, ...inMatches(text, WORD, inWord, depth)];
}

/** Where a URL or a text holds a secret. `context` is given for what is known to be a link's address. */
export function secretsIn(text: string, context: ParseContext): SecretSpan[] {
  if (context !== null) return [...[passwordWithoutScheme(text) ?? []].flat(), ...inUrl(text, context, 0)];
  // What reads as a sentence may yet be a URL to the browser, with spaces in its user name.
  const password = splitUrl(text).find(({ kind }) => kind === 'password');
  return [...(password ? [{ ...password, isPassword: true }] : []), ...inText(text, 0)];
}
