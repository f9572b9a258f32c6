import { decodeBase64 } from '../url/base64';
import { splitUrl, type Setting, type Span } from '../url/parts';
import { percentDecode } from '../url/percent';

/** Text with some layers of escaping removed, and where each of its characters came from. */
interface Layer {
  readonly text: string;
  readonly origin: (offset: number) => number;
}

/** One more than the wrappers that are followed. */
const MOST_LAYERS = 11;
const USERINFO = /(?:[/\\]{2}|https?:)[^/\\?#:]{0,2048}:([^/\\?#]+)/dgi;
const BASE64_RUN = /(?:aHR0c|ZnRw|eyJ)[\w+/%-]{12,}/g;

function peel({ text, origin }: Layer): Layer {
  const offsets: number[] = [];
  let peeled = '';
  // Proofpoint v2 writes `-` for `%` and `_` for `/`.
  const proofpointFrom = text.search(/=[a-z]{3,5}-3A__/i);
  for (let at = 0; at < text.length;) {
    const respelt = proofpointFrom >= 0 && at > proofpointFrom;
    const character = text.charAt(at);
    const isEscape =
      (character === '%' || (respelt && character === '-')) &&
      /^[\da-f]{2}$/i.test(text.slice(at + 1, at + 3));
    offsets.push(origin(at));
    if (isEscape) peeled += String.fromCharCode(parseInt(text.slice(at + 1, at + 3), 16));
    else peeled += respelt && character === '_' ? '/' : character;
    at += isEscape ? 3 : 1;
  }
  const end = origin(text.length);
  return { text: peeled, origin: (offset) => offsets[offset] ?? end };
}

function carriedPasswords(text: string, layers: number): Span[] {
  const spans: Span[] = [];
  let layer: Layer = { text, origin: (offset) => offset };
  for (let left = layers; left > 0; left--) {
    const { origin } = layer;
    // Proofpoint v3 may have moved the `@` out and left a `*`.
    const signs = layer.text.includes('/v3/__') ? ['@', '*'] : ['@'];
    for (const match of layer.text.matchAll(USERINFO)) {
      const [start = 0] = match.indices?.[1] ?? [];
      const length = Math.max(...signs.map((sign) => match[1]?.lastIndexOf(sign) ?? 0));
      // `//host:8080&to=a@b` is a port and the next parameter.
      if (length > 0 && !/^\d+&/.test(match[1] ?? ''))
        spans.push({ start: origin(start), end: origin(start + length) });
    }
    const next = /%[\da-f]{2}|-3A__/i.test(layer.text) ? peel(layer) : null;
    if (!next || next.text === layer.text) break;
    layer = next;
  }
  // A password can't be cut out of base64, so all of the run goes.
  for (const { 0: run, index } of layers > 0 ? layer.text.matchAll(BASE64_RUN) : []) {
    const encoded = percentDecode(run);
    const inside = decodeBase64(encoded) ?? decodeBase64(encoded.split('/')[0] ?? '') ?? '';
    if (carriedPasswords(inside.replaceAll('\\', ''), layers - 1).length > 0) {
      spans.push({ start: layer.origin(index), end: layer.origin(index + run.length) });
    }
  }
  return spans;
}

/** Where text holds a password: its own, or that of a URL carried in it at any depth. In order, not overlapping. */
export function passwordSpans(text: string, setting: Setting = null): Span[] {
  if (!/@|40|\*|aHR0c|ZnRw|eyJ/.test(text)) return [];
  const parts = splitUrl(text, setting);
  const own = parts.filter(({ kind }) => kind === 'password');
  // Blanking its own authority keeps a port from being read as a password.
  const from = parts.findLast(({ kind }) => kind === 'host' || kind === 'port')?.end ?? 0;
  const found = [...own, ...carriedPasswords(' '.repeat(from) + text.slice(from), MOST_LAYERS)];
  const spans: Span[] = [];
  for (const { start, end } of found.sort((one, other) => one.start - other.start)) {
    const last = spans.at(-1);
    if (last && start <= last.end)
      spans[spans.length - 1] = { start: last.start, end: Math.max(last.end, end) };
    else spans.push({ start, end });
  }
  return spans;
}

/** Replaces each password with as many `*`, so that offsets into the text still hold. */
export function maskPasswords(text: string, setting: Setting = null): string {
  let masked = '';
  for (const { start, end } of passwordSpans(text, setting)) {
    masked += text.slice(masked.length, start) + '*'.repeat(end - start);
  }
  return masked + text.slice(masked.length);
}
