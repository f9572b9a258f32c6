import { isWidelyUsed } from '../../knowledge/brands';
import type { Mention } from '../../score/mentions';
import { countEdits, slipBetween } from '../../score/spelling';
import type { Token } from '../../score/tokens';
import { isCompound, isWord, makesAnotherWord, withoutTradeWords } from '../../knowledge/words';

/** From this length, a distinctive token is recognisable with any letters stuck to it. */
const SHORTEST_GLUED = 7;

function exactLikeness({ token, apart, alone, disguise, place, reads }: Mention): number {
  const { length } = token.text;
  if (disguise === 'ascii' && isCompound(reads)) return 1;
  if (token.plain) {
    const everyday = length <= 4 && isWord(token.text);
    const disguised = disguise !== null && length >= 5 ? (place === 'whole-label' ? 2 : 1) : 0;
    return (alone ? 2 : 1) - Number(everyday) + disguised - Number(disguise !== null && length < 5);
  }
  const bonus = isCryptoName(token) ? 2 : 0;
  if (!apart && length < SHORTEST_GLUED) return 1 + Number(length > 5) + bonus / 2;
  return 2 + Math.max(bonus, disguise && apart ? 2 : 0);
}

/** A wallet's or an exchange's name, for which nobody else has an honest use. */
function isCryptoName({ plain, brand }: Token): boolean {
  return brand.sector === 'crypto' && !plain && !isWidelyUsed(brand);
}

/** Two edits or three. They need a long name, and letters that make no other word. */
function looseLikeness({ token, edits, reads, place }: Mention, core: number): number {
  if (core < 3 * edits || makesAnotherWord(reads, token.text, 3)) return -2;
  const crypto = isCryptoName(token);
  if (core < 4 * edits || token.text.length < 5 * edits - Number(crypto))
    return Number(crypto && core > 3 * edits);
  return (place === 'whole-label' || crypto) && token.text.length >= 5 * edits ? 3 : 2;
}

function slipLikeness({ token, reads, apart, place }: Mention, core: number): number {
  const { length } = token.text;
  const whole = place === 'whole-label';
  const { slip } = slipBetween(reads, token.text);
  // Honest names hardly ever differ by these two.
  const telling = slip === 'swap' || slip === 'repetition';
  if (length < 6) return Number(telling) + Number(whole && !token.plain) - Number(token.plain);

  const wordy = !telling && makesAnotherWord(reads, token.text, 4);
  // An i for an l on top of a slip makes two differences, which a short name can't bear.
  const twofold =
    length < 10 && countEdits(reads.replaceAll('i', '!'), token.text.replaceAll('i', '!'), 1) > 1;
  const farFetched =
    twofold || (wordy && isCompound(reads)) || (slip === 'substitution' && (core < 9 || wordy));
  // With other letters stuck on, a wrong first or last letter is only another word: `multiversity`.
  if (!apart && (reads.at(-1) !== token.text.at(-1) || reads[0] !== token.text[0])) return 1;
  if (core <= 3 && !telling) return whole && !farFetched && !wordy ? core - 1 : 0;
  const doubt = telling
    ? 0
    : token.plain
      ? 1 + Number(length < 7 || wordy || farFetched)
      : 2 * Number(farFetched);
  if (whole) return 3 - doubt;
  const points = isCryptoName(token) && core >= 6 ? 3 + Number(length >= 8) : 2;
  return (
    points - Math.min(doubt, 1) - Number(!apart && length < 10) - 2 * Number(wordy) - Number(token.plain)
  );
}

/** How surely the letters mean the brand, in points. See docs/findings.md. */
export function likeness(mention: Mention): number {
  if (mention.edits === 0) return exactLikeness(mention);
  // `sf-express` and `lido-finance` are a few letters and a word that a thousand firms share.
  const core = withoutTradeWords(mention.token.text, mention.reads).length;
  return mention.edits === 1 ? slipLikeness(mention, core) : looseLikeness(mention, core);
}
