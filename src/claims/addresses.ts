import type { Brand } from '../knowledge/brands';
import { brandNamedBy } from '../knowledge/directory';
import { FILE_ENDINGS } from '../knowledge/files';
import { FOREIGN, latinReading, plainPunctuation, undisguised } from '../knowledge/lookalikes';
import { SIGN_IN_WORDS } from '../knowledge/lures';
import type { Knowledge, Site } from '../knowledge/site';
import type { Tables } from '../knowledge/tables';
import { isCommonWord, isWord } from '../knowledge/words';
import { readAddress } from '../url/address';
import { firstLabel, looksLikeSite, type DomainHost } from '../url/host';
import { DOT_INSIDE_WORD, fitText } from '../url/limits';
import { callToActionIn, fold, otherWordsIn, REVIEW_AS_NOUN } from './phrases';

/** An address that a link's text states. */
export interface Claim {
  readonly site: Site;
  /** `site`, with lookalike characters read as the letters that they imitate. */
  readonly readsAs: Site;
  /** The brand that a reader takes it for. */
  readonly brand: Brand | null;
  readonly url: URL;
  /** As written, without its scheme or a final ellipsis. */
  readonly text: string;
  /** It has no scheme, `www` or path, so it may be the name of a thing rather than a destination. */
  readonly bare: boolean;
  /** It is bare and has words of its own around it, as in "Amazon.com review". */
  readonly mayBeTopic: boolean;
  /** The address, or the words around it, are about signing in. */
  readonly signsIn: boolean;
  /** It ends in an ellipsis before the host is complete. */
  readonly cutInHost: boolean;
}

/** Text that reads as a scheme, even with a Cyrillic or Greek lookalike letter or a missing slash. */
const SCHEME = /[hһ][tт]{2}[pрρ][sѕ]?:\/+|ftps?:\/\//giu;
const WITH_SCHEME = /(https:\/\/[^\s<>"“”「」（）、]+)/g;
/** `™` or `²` after an address. Normalising would turn it into more letters or digits of the suffix. */
const SIGN_AFTER_ADDRESS = /(?<=\.\p{L}{2,24})(?:(?!ー)[\p{So}\p{No}\p{Lm}])+/gu;
const ELLIPSIS = /\.{3}[^\p{L}\p{N}]?$/u;
const AUTHORITY = /^(?:[\p{L}\p{N}\p{M}_:@%-]|\.(?!\.))*/u;
/** Prose may go straight on after a host: `example.comにログイン`, `example.com:here`, `example.com.Then`. */
const HOST_BEFORE_PROSE = /^[a-z\d.-]+\.[a-z]{2,}(?![a-z\d]|\.[a-z\d])/;

const ACCOUNT_PAGE = /(?:^|\/)(?:(?:my)?accounts?|id|appleid|auth|security|billing)(?:[./]|$)/i;

function withoutPunctuation(text: string): string {
  const characters = Array.from(text);
  const counts = (character: string): boolean => /[\p{L}\p{N}\p{M}/@]/u.test(character);
  return characters
    .slice(Math.max(0, characters.findIndex(counts)), characters.findLastIndex(counts) + 1)
    .join('');
}

function siteAt(authority: string, knowledge: Knowledge): Site | null {
  return knowledge.siteAt(URL.parse(`https://${authority}`));
}

/** Whether a reader would take the host for a web address. */
function isSiteName({ host }: Site): boolean {
  return host.kind === 'ip' || (looksLikeSite(host) && host.domain !== null);
}

/** The site that a reader sees, once lookalikes are read as what they imitate. */
function apparentSite(site: Site, authority: string, knowledge: Knowledge): Site {
  const { host } = site;
  if (host.kind === 'ip') return site;
  const latin = latinReading(host.unicode);
  const folded = latin === host.hostname || latin.includes(FOREIGN) ? null : siteAt(latin, knowledge);
  if (folded && (folded.standing !== 'little-known' || !isSiteName(site))) return folded;
  if (site.standing !== 'little-known') return site;
  const readings = undisguised(authority).map(({ reads }) => siteAt(reads, knowledge));
  return readings.find((imitated) => imitated?.brand) ?? site;
}

/** The part of the authority that a reader takes for the host. */
function apparentHost(authority: string, knowledge: Knowledge): string {
  const front = authority.includes('@') ? (authority.split(/[:@]/, 1)[0] ?? '') : '';
  if (front && siteAt(front, knowledge)?.brand) return front;
  const site = siteAt(authority, knowledge);
  return site && isSiteName(apparentSite(site, authority, knowledge))
    ? authority
    : (HOST_BEFORE_PROSE.exec(authority)?.[0] ?? authority);
}

/** `ASP.NET` and `Socket.IO` are names of products. */
function isProductName(authority: string): boolean {
  return /\.NET$|[a-z]\.[A-Z]+[a-z]*$/.test(authority) && !/\.(?:com|org)$/i.test(authority);
}

/** A file, an abbreviation or a piece of code: `setup.py`, `M.Sc`, `Date.now`. */
function isOtherName({ domain, suffix, listedSuffix }: DomainHost, tables: Tables): boolean {
  if (FILE_ENDINGS.has(suffix)) return true;
  if (!listedSuffix || /^(?:com|net|org)$/.test(suffix)) return false;
  const label = firstLabel(domain ?? '');
  return label.length === 1 || (isCommonWord(suffix, tables) && isWord(label, tables));
}

function claimIn(written: string, knowledge: Knowledge): Claim | null {
  const trimmed = withoutPunctuation(written);
  const text = trimmed.replace(/^https:\/\//, '');
  const hasScheme = text !== trimmed;
  const front = AUTHORITY.exec(text)?.[0] ?? '';
  const rest = text.slice(front.length);
  const hasPath = /^[/?#]/.test(rest);
  if (!hasScheme && (front.includes('@') || (rest !== '' && !hasPath))) return null;
  const cutInHost = rest === '' && ELLIPSIS.test(written);
  const authority = hasScheme && !cutInHost ? apparentHost(front, knowledge) : front;
  const { url } = readAddress(`https://${authority}${hasPath ? rest : ''}`);
  const site = knowledge.siteAt(url);
  if (!url || !site) return null;

  const readsAs = apparentSite(site, authority, knowledge);
  const { host, standing } = readsAs;
  const brand =
    readsAs.brand ??
    (standing === 'established' ? brandNamedBy(readsAs.id, knowledge.directory, knowledge.tables) : null) ??
    null;
  const marked = hasScheme || /^www\./i.test(text);
  // `https://www.paypal.c…` states an address, though its suffix is cut off.
  if (!isSiteName(readsAs) && !(marked && cutInHost && authority.includes('.'))) return null;
  if (!marked && !brand) {
    if (host.kind === 'ip' || isProductName(authority) || written.endsWith('()')) return null;
    if (standing === 'little-known' && !rest.startsWith('/') && isOtherName(host, knowledge.tables))
      return null;
  }
  const signsIn = SIGN_IN_WORDS.test(text.toLowerCase()) || ACCOUNT_PAGE.test(text);
  return {
    site,
    readsAs,
    brand,
    url,
    text,
    bare: !marked && !hasPath,
    mayBeTopic: false,
    signsIn,
    cutInHost,
  };
}

/** Letters of the scripts that have lookalikes, so that Chinese and Japanese prose ends an address. */
const LABEL = '[\\p{Script=Latin}\\p{Script=Cyrillic}\\p{Script=Greek}\\d-]{1,63}';
const IN_PROSE = new RegExp(
  `(?<![\\p{Script=Latin}\\d@./-])${LABEL}(?:\\.${LABEL}){1,6}(?![\\p{Script=Latin}\\d@])(?:/[!-~]*)?`,
  'gu',
);
/**
 * How many other words may surround an address, not counting fillers and calls to action. With more, the text is a
 * sentence that merely mentions the site. An address marked by a scheme, `www` or a path may have more words, and any
 * number if it starts the text.
 */
const MOST_OTHER_WORDS = { bare: 2, marked: 5 };

/** A brand's address with a few words around it. */
function claimsInProse(text: string, knowledge: Knowledge): Claim[] {
  const claims = (text.match(IN_PROSE) ?? []).flatMap((candidate) => claimIn(candidate, knowledge) ?? []);
  if (!claims.some(({ brand }) => brand)) return [];
  // Brackets hold asides, such as a hint for screen readers.
  const around = fold(text.replace(IN_PROSE, ' ').replace(/\([^()]*\)/g, ' '));
  const otherWords = otherWordsIn(around).length + Number(REVIEW_AS_NOUN.test(text));
  const call = callToActionIn(around);
  return claims.flatMap((claim) => {
    if (!claim.brand) return [];
    const isOpening = !claim.bare && withoutPunctuation(text).startsWith(claim.text);
    if (!isOpening && otherWords > MOST_OTHER_WORDS[claim.bare ? 'bare' : 'marked']) return [];
    return {
      ...claim,
      bare: claim.bare && (!call || otherWords > 0),
      mayBeTopic: claim.bare && otherWords > 0,
      signsIn: claim.signsIn || call === 'sign-in' || call === 'verify',
    };
  });
}

/**
 * The addresses that a link's text states: any URL with its scheme, every word of a text that is only addresses, and
 * a brand's address among a few words.
 */
export function claimsIn(linkText: string, knowledge: Knowledge): Claim[] {
  if (!DOT_INSIDE_WORD.test(linkText)) return [];
  const text = plainPunctuation(fitText(linkText).replace(SIGN_AFTER_ADDRESS, ' ')).replace(
    SCHEME,
    'https://',
  );
  // Arrows, padlocks and bullets around an address don't make it a sentence.
  const words = text
    .split(WITH_SCHEME)
    .flatMap((piece) => piece.split(' '))
    .map((word) => word.replace(/^[^\p{L}\p{N}@]+/u, ''))
    .filter((word) => /[\p{L}\p{N}]/u.test(word));
  const isOnlyAddresses = words.every((word) => word.includes('.'));
  const claims = words.flatMap(
    (word) => ((isOnlyAddresses || word.startsWith('https://')) && claimIn(word, knowledge)) || [],
  );
  if (claims.some(({ brand }) => brand)) return claims;
  return [...claims, ...claimsInProse(text.replace(WITH_SCHEME, ' '), knowledge)];
}
