import { isSpecial } from './scheme';

export type PartKind =
  | 'scheme'
  | 'username'
  | 'password'
  | 'host'
  | 'port'
  | 'path'
  | 'params'
  | 'query'
  | 'fragment'
  | 'delimiter'
  | 'ignored';

/** UTF-16 offsets, the end excluded. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Part extends Span {
  readonly kind: PartKind;
}

/** What text is read against: a base URL's scheme, the address bar (it starts with a host), or nothing. */
export type ParseContext = { readonly baseScheme: string } | 'address-bar' | null;

/** Ends the current part at an offset. */
type Cut = (kind: PartKind, end: number) => void;

const TAB_OR_NEWLINE = /[\t\n\r]/;
const DRIVE_LETTER = /^[a-z][:|]$/i;

/** The offset of the first of these characters in a range, or else the end of the range. */
function find(text: string, characters: string, from: number, to = text.length): number {
  let at = from;
  while (at < to && !characters.includes(text.charAt(at))) at++;
  return at;
}

function cutAuthority(text: string, start: number, end: number, cut: Cut): void {
  const hostStart = Math.max(start, text.lastIndexOf('@', end - 1) + 1);
  if (hostStart > start) {
    const at = hostStart - 1;
    const colon = find(text, ':', start, at);
    cut('username', colon);
    cut('delimiter', Math.min(colon + 1, at));
    cut('password', at);
    cut('delimiter', hostStart);
  }
  const colon = find(text, ':', text[hostStart] === '[' ? find(text, ']', hostStart, end) : hostStart, end);
  cut('host', colon);
  cut('delimiter', Math.min(colon + 1, end));
  cut('port', end);
}

/** Cuts the scheme and authority, and returns the scheme in force and where the path starts. */
function cutFront(text: string, context: ParseContext, cut: Cut): { scheme: string; pathStart: number } {
  const bare = context === 'address-bar';
  const baseScheme = bare ? undefined : context?.baseScheme;
  const own = bare ? undefined : /^[a-z][a-z\d+.-]*:/i.exec(text)?.[0].slice(0, -1);
  const scheme = own?.toLowerCase() ?? baseScheme ?? 'https';
  const afterScheme = own ? own.length + 1 : 0;
  cut('scheme', afterScheme - 1);
  cut('delimiter', afterScheme);

  const special = isSpecial(scheme);
  let afterSlashes = afterScheme;
  while (text[afterSlashes] === '/' || (special && text[afterSlashes] === '\\')) afterSlashes++;
  const skipsSlashes = special && scheme !== 'file';
  const needsNoSlashes = skipsSlashes && (bare || (own !== undefined && scheme !== baseScheme));
  if (afterSlashes - afterScheme < 2 && !needsNoSlashes) return { scheme, pathStart: afterScheme };

  const start = skipsSlashes ? afterSlashes : afterScheme + 2;
  const end = find(text, special ? '/\\?#' : '/?#', start);
  cut('delimiter', start);
  if (scheme !== 'file') cutAuthority(text, start, end, cut);
  else if (DRIVE_LETTER.test(text.slice(start, end))) return { scheme, pathStart: start };
  else cut('host', end);
  return { scheme, pathStart: end };
}

function cutAll(text: string, context: ParseContext, cut: Cut): void {
  const { scheme, pathStart } = cutFront(text, context, cut);
  const hash = find(text, '#', pathStart);
  const question = find(text, '?', pathStart, hash);
  const path = text.slice(pathStart, question);
  const lastSegment = Math.max(path.lastIndexOf('/'), isSpecial(scheme) ? path.lastIndexOf('\\') : -1, 0);
  // In an opaque path, such as a script or a media type, a semicolon is only a character.
  const takesParams = isSpecial(scheme) || scheme === 'tel' || path.startsWith('/');
  const semicolon = takesParams ? find(text, ';', pathStart + lastSegment, question) : question;
  cut('path', semicolon);
  cut('delimiter', Math.min(semicolon + 1, question));
  cut('params', question);
  cut('delimiter', Math.min(question + 1, hash));
  cut('query', hash);
  cut('delimiter', Math.min(hash + 1, text.length));
  cut('fragment', text.length);
}

/**
 * Maps any text to the parts that the browser's URL parser would see in it. The parts are in order
 * and cover every character once. A tab or newline, which the parser skips, stays in the part before it.
 */
export function splitUrl(text: string, context: ParseContext = null): Part[] {
  let first = 0;
  let last = text.length;
  while (first < last && text.charCodeAt(first) <= 0x20) first++;
  while (last > first && text.charCodeAt(last - 1) <= 0x20) last--;

  const parts: { kind: PartKind; start: number; end: number }[] = [];
  const append = (kind: PartKind, end: number): void => {
    const previous = parts.at(-1);
    const start = previous?.end ?? 0;
    if (end <= start) return;
    if (previous?.kind === kind) previous.end = end;
    else parts.push({ kind, start, end });
  };

  append('ignored', first);
  let read = 0;
  let written = first;
  const trimmed = text.slice(first, last);
  const skips = TAB_OR_NEWLINE.test(trimmed);
  cutAll(skips ? trimmed.replace(/[\t\n\r]/g, '') : trimmed, context, (kind, end) => {
    if (!skips) return append(kind, first + end);
    for (; read < end; read++) {
      do written++;
      while (written < last && TAB_OR_NEWLINE.test(text.charAt(written)));
    }
    append(kind, written);
  });
  append('ignored', text.length);
  return parts;
}

export function partText(text: string, parts: readonly Part[], kind: PartKind): string | undefined {
  const part = parts.find((candidate) => candidate.kind === kind);
  return part && text.slice(part.start, part.end);
}
