import { FOREIGN, latinReading, plainPunctuation, undisguised } from '../knowledge/lookalikes';
import { list } from '../knowledge/list';
import type { Site } from '../knowledge/site';
import type { Tables } from '../knowledge/tables';
import { isCommonWord, isWord } from '../knowledge/words';
import { readAddress } from '../url/address';
import { looksLikeSite, type DomainHost } from '../url/host';
import { DOT_INSIDE_WORD, fitText } from '../url/limits';

type JudgeHost = (url: URL) => { readonly site: Site } | null;

/** An address that a link's text states. */
export interface Claim {
  readonly site: Site;
  /** The same, once lookalike characters are read as the letters that they imitate. */
  readonly readsAs: Site;
  /** It has no scheme, `www` or path, so it may be the name of a thing rather than a destination. */
  readonly bare: boolean;
}

export interface Statement extends Claim {
  readonly url: URL;
  /** As written, without its scheme or a final ellipsis. */
  readonly text: string;
  /** It ends in an ellipsis before the host is complete. */
  readonly cutInHost: boolean;
}

/** Top-level domains that are better known as the endings of files and program names. */
const FILE_ENDINGS = list(
  'md py sh rs pl so ps cc pm am ac mk ml tf cs zip mov java run build properties new data map style name pub do in is it to as id me target next',
);

/** A reader takes each of these for a scheme, with a Cyrillic letter or a slash too few. */
const SCHEME = /[hһ][tт]{2}[pрρ][sѕ]?:\/+|ftps?:\/\//giu;
const WITH_SCHEME = /https:\/\/[^\s<>"“”「」（）、]+/g;
const ELLIPSIS = /\.{3}[^\p{L}\p{N}]?$/u;
const AUTHORITY = /^(?:[\p{L}\p{N}\p{M}_:@%-]|\.(?!\.))*/u;
/** Prose may go straight on after a host: `example.comにログイン`, `example.com:here`, `example.com.Then`. */
const HOST_BEFORE_PROSE = /^[a-z\d.-]+\.[a-z]{2,}(?![a-z\d]|\.[a-z\d])/;

function withoutPunctuation(text: string): string {
  const characters = Array.from(text);
  const counts = (character: string): boolean => /[\p{L}\p{N}\p{M}/@]/u.test(character);
  return characters
    .slice(Math.max(0, characters.findIndex(counts)), characters.findLastIndex(counts) + 1)
    .join('');
}

function siteAt(authority: string, judgeHost: JudgeHost): Site | null {
  const url = URL.parse(`https://${authority}`);
  return (url && judgeHost(url)?.site) ?? null;
}

function isNamed({ host }: Site): boolean {
  return host.kind === 'ip' || (looksLikeSite(host) && host.domain !== null);
}

/** The site that a reader sees, once lookalikes are read as what they imitate. */
function readingOf(site: Site, authority: string, judgeHost: JudgeHost): Site {
  const { host } = site;
  if (host.kind === 'ip') return site;
  const latin = latinReading(host.unicode);
  const folded = latin === host.hostname || latin.includes(FOREIGN) ? null : siteAt(latin, judgeHost);
  if (folded && folded.standing !== 'little-known') return folded;
  if (site.standing !== 'little-known') return site;
  const readings = undisguised(authority).map(({ reads }) => siteAt(reads, judgeHost));
  return readings.find((imitated) => imitated?.brand) ?? site;
}

/** The part of what follows a scheme that a reader takes for the host. */
function apparentHost(authority: string, judgeHost: JudgeHost): string {
  const front = authority.includes('@') ? (authority.split(/[:@]/, 1)[0] ?? '') : '';
  if (front && siteAt(front, judgeHost)?.brand) return front;
  const site = siteAt(authority, judgeHost);
  return site && isNamed(site) ? authority : (HOST_BEFORE_PROSE.exec(authority)?.[0] ?? authority);
}

/** `ASP.NET` and `Socket.IO` are names of products. */
function isProductName(authority: string): boolean {
  return /\.NET$|[a-z]\.[A-Z]+[a-z]*$/.test(authority) && !/\.(?:com|org)$/i.test(authority);
}

/** A file, an abbreviation or a piece of code: `setup.py`, `M.Sc`, `Date.now`. */
function isOtherName({ domain, suffix, listedSuffix }: DomainHost, tables: Tables): boolean {
  if (FILE_ENDINGS.has(suffix)) return true;
  if (!listedSuffix || /^(?:com|net|org)$/.test(suffix)) return false;
  const label = domain?.slice(0, domain.indexOf('.')) ?? '';
  return label.length === 1 || (isCommonWord(suffix, tables) && isWord(label, tables));
}

function statementIn(written: string, judgeHost: JudgeHost, tables: Tables): Statement | null {
  const trimmed = withoutPunctuation(written);
  const text = trimmed.replace(/^https:\/\//, '');
  const hasScheme = text !== trimmed;
  const front = AUTHORITY.exec(text)?.[0] ?? '';
  const rest = text.slice(front.length);
  const hasPath = /^[/?#]/.test(rest);
  if (!hasScheme && (front.includes('@') || (rest !== '' && !hasPath) || written.endsWith('()'))) return null;
  const cutInHost = rest === '' && ELLIPSIS.test(written);
  const authority = hasScheme && !cutInHost ? apparentHost(front, judgeHost) : front;
  const { url } = readAddress(`https://${authority}${hasPath ? rest : ''}`);
  const site = url && judgeHost(url)?.site;
  if (!url || !site) return null;

  const readsAs = readingOf(site, authority, judgeHost);
  const { host, brand, standing } = readsAs;
  const marked = hasScheme || /^www\./i.test(text);
  // `https://www.paypal.c…` states an address, though its suffix is cut off.
  if (!isNamed(readsAs) && !(marked && cutInHost && authority.includes('.'))) return null;
  if (!marked && !brand) {
    if (host.kind === 'ip' || isProductName(authority)) return null;
    if (standing === 'little-known' && !rest.startsWith('/') && isOtherName(host, tables)) return null;
  }
  return { site, readsAs, bare: !marked && !hasPath, url, text, cutInHost };
}

/** The addresses that a link's text states: any URL with its scheme, or else the whole text if it is an address. */
export function statementsIn(linkText: string, judgeHost: JudgeHost, tables: Tables): Statement[] {
  if (!DOT_INSIDE_WORD.test(linkText)) return [];
  const text = plainPunctuation(fitText(linkText)).replace(SCHEME, 'https://');
  // Arrows, padlocks and bullets around an address don't make it a sentence.
  const words = text.split(' ').filter((word) => /[\p{L}\p{N}]/u.test(word));
  const candidates =
    text.match(WITH_SCHEME) ??
    (words.length === 1 ? words.map((word) => word.replace(/^[^\p{L}\p{N}@]+/u, '')) : []);
  return candidates.flatMap((candidate) => statementIn(candidate, judgeHost, tables) ?? []);
}
