// Who a page says it is. docs/findings.md sums up these rules.
import { isMoneyOrGovernment, sameOwner, type Brand } from '../knowledge/brands';
import { HOSTING_BRANDS } from '../knowledge/page-words';
import type { Knowledge } from '../knowledge/site';
import type { PageFacts } from '../url/link';
import type { Naming } from './naming';
import { speaksOfShopping, speaksOfTrade } from './page-phrases';
import { readPage, SOURCES, type PageReading, type Setting, type Source } from './page-reading';

export interface Identity {
  readonly brand: Brand;
  /** What the page calls it, folded and without spaces. */
  readonly name: string;
  readonly source: Source;
  /** The page calls itself the brand. Otherwise its title only mentions it. */
  readonly isClaim: boolean;
}

/** Whether a name that is also a word means the brand on this page. */
function meansBrand({ brand, name, means, ownWords, call }: Naming, page: PageReading): boolean {
  if (means === 'surely') return true;
  if (ownWords.length === 0 && speaksOfTrade(page.words, brand)) return true;
  // A firm or a project that happens to be called Mercury or Orange has that word in its own address.
  const isNamesake =
    page.hostLetters.includes(name) || (!page.isGate && page.path.toLowerCase().includes(name));
  if (means === 'seldom' || ownWords.length > 0 || (isNamesake && !(page.isHosted && call === 'sign-in')))
    return false;
  return !page.namesAnother && !page.namesItself;
}

/**
 * Whether the name may be there innocently, as a hosting company's is on a placeholder page. The same goes for a
 * personal site whose name isn't reserved, such as one that the person merely visits often.
 */
function isIncidental({ brand }: Naming, page: PageReading): boolean {
  const mayBe = HOSTING_BRANDS.has(brand.name) || (brand.sector === 'personal' && !brand.reserved);
  return mayBe && !page.isGate && !speaksOfTrade(page.words, brand);
}

/** Whether the page's host is named after the brand, as in `trezor-bridge.example`. */
function isNamedAfter({ brand, name, ownWords }: Naming, { hostLetters }: PageReading): boolean {
  return hostLetters.includes(name) && (ownWords.length === 0 || isMoneyOrGovernment(brand));
}

/**
 * A page that asks for a secret counts as an article only by its title. Its path and layout prove nothing, since hacked
 * sites have phishing pages at any path and an attacker can pad one with prose.
 */
function readsAsArticle({ isAbout, isArticle, asksForSecret }: PageReading): boolean {
  return isAbout || (isArticle && !asksForSecret);
}

/** Room for the name of a product, as in "Trezor Bridge". */
const MOST_WORDS_AFTER_NAME = 1;

function isClaimInTitle(naming: Naming, page: PageReading): boolean {
  const { ownWords, leads, call } = naming;
  if (ownWords.length === 0 && call !== null && page.asksForSecret) return true;
  if (ownWords.length > 0 && (!leads || ownWords.length > MOST_WORDS_AFTER_NAME)) return false;
  if (isNamedAfter(naming, page)) return true;
  if (page.namesItself || readsAsArticle(page)) return false;
  // If the path repeats the title's other words, the page is probably a post about the brand.
  return !ownWords.some((word) => page.path.toLowerCase().includes(word));
}

/**
 * Whether a brand in a heading, logo or copyright line is the page's claim to be that brand. In general the page must
 * name nobody else, and there must be a second sign, such as a sign-in prompt or the same brand elsewhere on it.
 */
function isClaimBeside(source: Source, naming: Naming, page: PageReading): boolean {
  const { brand, ownWords, call } = naming;
  if (ownWords.length > 0 || page.namesItself) return false;
  if (source === 'heading' && call !== null && page.asksForSecret) return true;
  if (page.namesAnother || readsAsArticle(page)) return false;
  // Every page with a map has Google's copyright line, and a shop has the logos of those that it works with.
  if (source === 'copyright' && brand.name === 'Google') return false;
  if ((brand.sector === 'payments' || brand.sector === 'parcels') && speaksOfShopping(page.words))
    return false;
  const isSeconded = SOURCES.some(
    (other) =>
      other !== source && page.namings[other].some((named) => named.leads && sameOwner(named.brand, brand)),
  );
  return (
    page.isGate || isSeconded || speaksOfTrade(page.words, brand) || (source === 'heading' && page.isUntitled)
  );
}

/**
 * The brand that a page claims to be. Failing that, a brand that its title mentions, if the page has no name of its own
 * or its host is named after the brand.
 */
export function identityOf(facts: PageFacts, setting: Setting, knowledge: Knowledge): Identity | null {
  const page = readPage(facts, setting, knowledge);
  const namedIn = (source: Source): Naming[] =>
    page.namings[source].filter((naming) => meansBrand(naming, page) && !isIncidental(naming, page));
  for (const source of SOURCES) {
    const claim = namedIn(source).find((naming) =>
      source === 'title' ? isClaimInTitle(naming, page) : isClaimBeside(source, naming, page),
    );
    if (claim) return { brand: claim.brand, name: claim.name, source, isClaim: true };
  }
  const hasOwnVoice = page.namesItself || page.namesAnother || readsAsArticle(page);
  const mention = namedIn('title').find((naming) => !hasOwnVoice || isNamedAfter(naming, page));
  return mention ? { brand: mention.brand, name: mention.name, source: 'title', isClaim: false } : null;
}
