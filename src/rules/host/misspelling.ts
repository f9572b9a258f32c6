import { listedBrand } from '../../knowledge/directory';
import { latinReading } from '../../knowledge/lookalikes';
import { isWord } from '../../knowledge/words';
import type { Mention } from '../../name/analysis';
import { isLikelySlip, isSwapOrRepetition, outlineOf } from '../../name/spelling';
import { SHORTEST_MISSPELT, tokensOf, type Token } from '../../name/tokens';
import { isAscii } from '../../url/characters';
import type { HostEvidence, ScoreEvidence } from '../evidence';
import type { Found } from '../finding';
import { imitationOf, type BrandImitation } from '../imitation';

type Misspelling = Found<'misspelling', BrandImitation & { name: string; typed: string; meant: string }>;

function findingFor(mention: Pick<Mention, 'token' | 'written'>): NonNullable<Misspelling> {
  const { text, spelling, brand } = mention.token;
  // The table parts a name's words with hyphens, which its domain may not have.
  const name = brand.domains.includes(spelling) ? spelling : text;
  return { id: 'misspelling', level: 'caution', ...imitationOf(mention), name, typed: '', meant: '' };
}

function explain(mention: Mention): Misspelling {
  const { edits, slip, written, token, place } = mention;
  const found = findingFor(mention);
  if (edits === 0) {
    const isSplit = place === 'whole-label' && /[.-]/.test(written);
    return isSplit
      ? { ...found, variant: latinReading(written) === token.spelling ? 'hyphens' : 'split' }
      : null;
  }
  if (!slip || !isAscii(written)) return { ...found, variant: 'several' };
  return {
    ...found,
    variant: slip.kind === 'repetition' ? 'insertion' : slip.kind,
    typed: slip.typed,
    meant: slip.meant,
  };
}

/** The minimum length of a brand's name for each kind of difference to be unlikely by chance. */
const SHORTEST_NAME = {
  swapOrRepetition: 5,
  likelySlip: 6,
  slipThatMakesWords: 11,
  otherEdits: 10,
  besideAWord: 8,
  swappedWord: 8,
};
/**
 * How many letters of the brand's name must remain once a shared last word is removed. Many honest names are just a
 * letter or two before `cloud` or `bank`.
 */
const SHORTEST_CORE = { slip: 3, perEdit: 4 };

/** Whether honest names hardly ever come this near by chance. */
function isClose({ token: { text }, edits, slip, makesWords, core }: Mention): boolean {
  if (makesWords && text.length < SHORTEST_NAME.slipThatMakesWords) return false;
  if (edits > 0 && !(slip && isLikelySlip(slip)))
    return text.length >= SHORTEST_NAME.otherEdits && core >= SHORTEST_CORE.perEdit * Math.max(2, edits);
  if (slip && isSwapOrRepetition(slip)) return text.length >= SHORTEST_NAME.swapOrRepetition;
  return text.length >= SHORTEST_NAME.likelySlip && core >= SHORTEST_CORE.slip;
}

/** Chance matches are likelier beside other words, so there only a single, obvious typo counts. */
function isPlainSlip({ token, slip, apart, makesWords }: Mention): boolean {
  if (!slip || !apart || makesWords) return false;
  return isSwapOrRepetition(slip)
    ? token.text.length >= SHORTEST_NAME.likelySlip
    : isLikelySlip(slip) && token.text.length >= SHORTEST_NAME.besideAWord;
}

/** Whether a name has the very suffix under which the brand has it, as those do that wait for a typing error. */
function isBeside({ text, spelling, brand }: Token, { name, directory }: HostEvidence): boolean {
  return [text, spelling].some((label) => directory.ownerOf(`${label}.${name.suffix}`) === brand);
}

/** Any one slip from a much imitated brand's domain counts, even if its name is short or a word. */
function isOneSlipAway({ token, slip, place, makesWords, core }: Mention, evidence: HostEvidence): boolean {
  if (!slip || place !== 'whole-label' || makesWords || core < SHORTEST_CORE.slip) return false;
  return token.brand.isMuchImitated === true && isBeside(token, evidence);
}

/** A much imitated brand's domain, with any number of letters that only look somewhat like its own. */
function sameOutline(evidence: HostEvidence): Misspelling {
  const { name, site, directory, tables } = evidence;
  const written = name.label.replaceAll('-', '');
  const outline = site.standing === 'little-known' ? outlineOf(written) : '';
  const brand = outline && directory.builtIn && listedBrand(directory.builtIn, 'outlines', outline);
  const token = brand && tokensOf(brand).find(({ text }) => text !== written && outlineOf(text) === outline);
  if (
    !token ||
    token.text.length < SHORTEST_MISSPELT ||
    isWord(written, tables) ||
    !isBeside(token, evidence)
  )
    return null;
  return { ...findingFor({ token, written: name.label }), variant: 'several' };
}

/** A long, distinctive name with a slip in it, or cut in two by a hyphen or a dot, under any suffix. */
function isMisspelt(mention: Mention, { site }: HostEvidence): boolean {
  const { token, slip, place, edits } = mention;
  // Honest names play with a word's spelling, but don't swap the letters of a long one.
  if (token.ambiguous && !(slip?.kind === 'swap' && token.text.length >= SHORTEST_NAME.swappedWord))
    return false;
  // A platform's tenants are firms with their own names, so only a misspelling of a personal site's name counts.
  if (site.standing === 'tenant' && (token.brand.sector !== 'personal' || edits === 0)) return false;
  return isClose(mention) && (place === 'whole-label' || isPlainSlip(mention));
}

export function misspelling(evidence: HostEvidence): Misspelling {
  const { mention } = evidence;
  const isNear = mention && (isMisspelt(mention, evidence) || isOneSlipAway(mention, evidence));
  return (isNear ? explain(mention) : null) ?? sameOutline(evidence);
}

/** A looser or shorter resemblance, which warns only if the host's score does. */
export function scoredMisspelling({ suspect }: ScoreEvidence): Misspelling {
  return suspect && explain(suspect);
}
