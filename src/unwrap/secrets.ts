import { decodeBase64Start } from '../url/base64';
import { splitUrl, type Setting, type Span } from '../url/parts';
import { layersOf, replaceSpans, type Layer } from './layers';

/** What follows two slashes, a scheme that needs none, or the path that AMP or Postmark puts in front of a host. */
const AUTHORITY =
  /(?:[/\\]{2}|https?:(?![/\\]{2})[/\\]?|\/(?:amp(?:\/a)?(?:\/s)?|[cv](?:\/s)?|[23][a-z]{0,3})\/(?!\/))([^/\\?#]+)/dgi;
/** In `//host:8080&to=a@b` and `//host&at=9:30&to=a@b`, the URL has ended and parameters follow. */
const ENDS_AT_HOST = /^[\w.-]+(?::\d+)?&[\w.-]+=/;
/** An `@`, or a way to hide one. */
const MAY_HOLD_PASSWORD = /[@*]|40|%25|%3[04]|aHR0c|ZnRw|eyJ/;
/** How a URL or JSON starts in base64. */
const BASE64_RUN = /(?:aHR0c|ZnRw|eyJ)[\w+/-]{12,}/g;
/** Base64 inside base64 is as far as real wrappers go. */
const MOST_ENCODINGS = 4;

function* passwordsIn({ text, origin }: Layer): Generator<Span> {
  // Proofpoint v3 may have moved the `@` out and left a `*`.
  const starIsAt = text.includes('/v3/__');
  for (const { 1: authority = '', indices } of text.matchAll(AUTHORITY)) {
    const [start = 0] = indices?.[1] ?? [];
    const colon = authority.indexOf(':');
    const at = Math.max(authority.lastIndexOf('@'), starIsAt ? authority.lastIndexOf('*') : -1);
    if (colon >= 0 && at > colon + 1 && !ENDS_AT_HOST.test(authority)) {
      yield { start: origin(start + colon + 1), end: origin(start + at) };
    }
  }
}

function carriedPasswords(text: string, encodings: number): Span[] {
  const layers = layersOf(text);
  const spans = layers.flatMap((layer) => [...passwordsIn(layer)]);
  const plain = layers.at(-1);
  if (!plain || encodings === 0) return spans;
  // A password can't be cut out of base64, so all of the run goes.
  for (const { 0: run, index } of plain.text.matchAll(BASE64_RUN)) {
    const inside = decodeBase64Start(run);
    if (carriedPasswords(inside.replaceAll('\\', ''), encodings - 1).length > 0) {
      spans.push({ start: plain.origin(index), end: plain.origin(index + run.length) });
    }
  }
  return spans;
}

/** Where text holds a password: its own, or that of a URL carried in it at any depth. */
function passwordSpans(text: string, setting: Setting = null): Span[] {
  if (!MAY_HOLD_PASSWORD.test(text)) return [];
  const parts = splitUrl(text, setting);
  const hostEnd = parts.findLast(({ kind }) => kind === 'host' || kind === 'port')?.end ?? 0;
  const afterHost = ' '.repeat(hostEnd) + text.slice(hostEnd);
  return [...parts.filter(({ kind }) => kind === 'password'), ...carriedPasswords(afterHost, MOST_ENCODINGS)];
}

/** Replaces each password with as many `*`, so that offsets into the text still hold. */
export function maskSecrets(text: string, setting: Setting = null): string {
  return replaceSpans(text, passwordSpans(text, setting), (length) => '*'.repeat(length));
}

/** Leaves not even the length. */
export function dropPasswords(text: string, setting: Setting = null): string {
  return replaceSpans(text, passwordSpans(text, setting), () => '');
}
