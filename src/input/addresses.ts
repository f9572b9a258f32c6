import { FILE_ENDINGS } from '../knowledge/files';
import { readAddress } from '../url/address';
import { looksLikeSite, parseHost } from '../url/host';

/** The schemes that are recognised without slashes. Any other word with a colon, such as "Subject:", is a label. */
export const BARE_SCHEMES =
  'mailto|tel|sms|urn|magnet|blob|javascript|vbscript|data(?=:[a-z]+/)|search-ms|ms-[a-z-]+';
const HAS_SCHEME = new RegExp(
  String.raw`^(?:[a-z][a-z\d+.-]{1,30}:[/\\]{2}\S|(?:https?|${BARE_SCHEMES}):\S)`,
  'i',
);

export function hasScheme(text: string): boolean {
  return HAS_SCHEME.test(text);
}

/** An IPv4 address. Dates don't match, as they have three numbers or a leading zero, and versions seldom have four. */
const DOTTED_IP = /^(?:(?:25[0-5]|2[0-4]\d|1?[1-9]?\d|10\d)\.){3}(?:25[0-5]|2[0-4]\d|1?[1-9]?\d|10\d)$/;

/** Four small numbers are mostly a clause or a version. */
export const NUMBERING = /^(?:[12]?\d\.){3}[12]?\d$/;
/** A network's mask, which is no machine's address. */
const MASK = /^(?:255|0)\./;

/**
 * Whether text without a scheme is meant as an address. A name that could as well be a file's or a piece of code,
 * such as `notes.md`, needs a path or `www`, unless it `standsOut` by being alone or defanged.
 */
export function isBareAddress(written: string, standsOut: boolean): boolean {
  // A byte that could not be decoded was most likely a letter.
  const text = written.replaceAll('\ufffd', 'x');
  // An email address is no link, but `paypal.com@evil.example` is meant to pass for one.
  const [, name = '', rest = ''] =
    /^(?:[\w.-]+\.(?:com|net|org)@)?([^\s/?#:@,;=()<>"]{3,253})(?::\d{1,5})?([/?#].*)?$/s.exec(text) ?? [];
  if (/^[\d.]+$/.test(name))
    return DOTTED_IP.test(name) && !MASK.test(name) && (standsOut || !NUMBERING.test(text));
  // A program's name, such as `Microsoft.Windows.Photos`.
  if (/^(?!Www\.)(?:[A-Z]\w*\.){2,}(?!Com$|Org$)[A-Z][a-z]+$/.test(text)) return false;
  const host = name.includes('.') && readAddress(text).context === 'address-bar' ? parseHost(name) : null;
  if (host?.kind !== 'domain') return /(?:^|\.)xn--/.test(name);
  // A capital after the last dot starts a sentence or a name.
  if (
    !looksLikeSite(host) ||
    (host.domain === null && !host.privateSuffix) ||
    (/\.[A-Z][a-z]+$/.test(name) && !standsOut)
  )
    return false;
  return standsOut || rest.length > 1 || name.startsWith('www.') || !FILE_ENDINGS.has(host.suffix);
}

/** Whether all of a cell or a line is one address. */
export function isAddress(text: string): boolean {
  return hasScheme(text) || isBareAddress(text, true);
}

/** Whether a URL ends within its host, at a place where no site's name could end. */
export function isHalfHost(url: string): boolean {
  const [, host] = /^[a-z[\]]+:\/\/([^/]*)$/i.exec(url) ?? [];
  return host !== undefined && !isBareAddress(host, true);
}

/** The next address is looked for only this far, so that a padded line stays quick. */
const LONGEST_PATH = 2000;

/** A list may go on after a path with no space, as in `a.example/x,b.example/y`. Gives the first address. */
export function beforeNextAddress(text: string): string {
  const path = text.slice(0, LONGEST_PATH).replace(/[?#].*/s, '');
  for (const { 1: next = '', index } of path.matchAll(/(?:[,;]|(?<=\/)@(?=https?:))(?=([^\s,;]+))/g))
    if (/[^/:]\/(?!\/)/.test(path.slice(0, index)) && (hasScheme(next) || isBareAddress(next, false)))
      return text.slice(0, index);
  return text;
}
