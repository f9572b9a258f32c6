import { latinReading } from '../../knowledge/lookalikes';
import type { Mention } from '../../name/analysis';
import { isLikelySlip, isSwapOrRepetition } from '../../name/spelling';
import { isAscii } from '../../url/characters';
import type { HostEvidence, ScoreEvidence } from '../evidence';
import type { Found } from '../finding';
import { imitationOf, type BrandImitation } from '../imitation';

type Misspelling = Found<'misspelling', BrandImitation & { name: string; typed: string; meant: string }>;

function explain(mention: Mention): Misspelling {
  const { edits, slip, written, token, place } = mention;
  const found = {
    id: 'misspelling',
    level: 'caution',
    ...imitationOf(mention),
    // The table parts a name's words with hyphens, which its domain may not have.
    name: token.brand.domains.includes(token.spelling) ? token.spelling : token.text,
    typed: '',
    meant: '',
  } as const;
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

/** A long, distinctive name with a slip in it, or cut in two by a hyphen or a dot, under any suffix. */
export function misspelling({ mention, site }: HostEvidence): Misspelling {
  if (!mention || !isClose(mention)) return null;
  // Honest names play with a word's spelling, but don't swap the letters of a long one.
  const { token, slip } = mention;
  if (token.ambiguous && !(slip?.kind === 'swap' && token.text.length >= SHORTEST_NAME.swappedWord))
    return null;
  if (mention.place !== 'whole-label' && !isPlainSlip(mention)) return null;
  // A platform's tenants are firms with their own names, so only a misspelling of a personal site's name counts.
  if (site.standing === 'tenant' && (mention.token.brand.sector !== 'personal' || mention.edits === 0))
    return null;
  return explain(mention);
}

/** A looser or shorter resemblance, which warns only if the host's score does. */
export function scoredMisspelling({ suspect }: ScoreEvidence): Misspelling {
  return suspect && explain(suspect);
}
