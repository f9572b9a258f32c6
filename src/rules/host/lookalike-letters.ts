import { mayContain } from '../../knowledge/fuse-filter';
import { ASCII_LOOKALIKES, undisguised } from '../../knowledge/lookalikes';
import type { Mention } from '../../name/analysis';
import { SHORTEST_GLUED } from '../../name/tokens';
import type { HostEvidence, ScoreEvidence } from '../evidence';
import type { Found } from '../finding';
import { imitationOf } from '../imitation';

type Lookalike = Found<
  'lookalike-letters',
  { imitates: string | undefined; written: string; typed: string; meant: string }
>;

type Disguise = (typeof ASCII_LOOKALIKES)[number] | undefined;

function disguiseIn({ reads, token }: Mention): Disguise {
  const at = Array.from(reads).findIndex((letter, index) => letter !== token.text[index]);
  return ASCII_LOOKALIKES.find(({ typed, meant }) => meant === token.text[at] && reads.startsWith(typed, at));
}

/**
 * A digit in place of a letter in a long brand name is deliberate, even with one other difference: a typo, or extra
 * letters attached.
 */
function digitIn({ reads, token: { text, ambiguous }, edits, slip, apart }: Mention): Disguise {
  if (ambiguous || text.length < SHORTEST_GLUED || edits > Number(apart) || slip) return undefined;
  // Honest names start and end in a number, as `1cloud` and `arte1` do.
  const digit = (edits === 0 ? /[a-z]([01])/ : /[a-z]([01])+[a-z]/).exec(reads)?.[1];
  return ASCII_LOOKALIKES.find(
    ({ typed, meant }) => typed === digit && !text.includes(typed) && text.includes(meant),
  );
}

function explain(mention: Mention, level: 'caution' | 'danger', disguise = disguiseIn(mention)): Lookalike {
  const { typed = '', meant = '' } = disguise ?? {};
  return { id: 'lookalike-letters', level, ...imitationOf(mention), typed, meant };
}

/**
 * Minimum name lengths, in letters. Honest names resemble shorter ones by chance. Popular sites need a higher minimum,
 * since there are far more of them than brands.
 */
const SHORTEST_NAME = { owned: 4, popular: 7, besideAWord: 7 };

/** The whole name, with its lookalikes replaced, is a brand's site or a popular one. */
function imitationOfSite({
  site,
  name: { label, suffix },
  pieces,
  directory,
  tables,
}: HostEvidence): Lookalike {
  for (const { reads, typed, meant } of undisguised(label)) {
    const imitates = `${reads}.${suffix}`;
    const imitated = directory.ownerOf(imitates)
      ? reads.length >= SHORTEST_NAME.owned
      : site.standing === 'little-known' &&
        reads.length >= SHORTEST_NAME.popular &&
        mayContain(tables.popular, imitates) &&
        pieces.some(({ kind }) => kind === 'letters' || kind === 'digits');
    if (imitated)
      return {
        id: 'lookalike-letters',
        level: 'caution',
        part: 'host',
        imitates,
        written: label,
        typed,
        meant,
      };
  }
  return null;
}

/** Plain characters that pass for others: `1` for l, `0` for o, `rn` for m. */
export function lookalikeLetters(evidence: HostEvidence): Lookalike {
  const { mention } = evidence;
  if (mention?.disguise !== 'ascii' || mention.token.ambiguous || !mention.apart) {
    const digit = mention && digitIn(mention);
    return digit ? explain(mention, 'caution', digit) : imitationOfSite(evidence);
  }
  if (disguiseIn(mention)?.unmistakable) return explain(mention, 'danger');
  const isClear = mention.place === 'whole-label' || mention.token.text.length >= SHORTEST_NAME.besideAWord;
  return isClear && !mention.makesWords ? explain(mention, 'caution') : null;
}

/**
 * Lookalike letters in a brand that is also a word, or among other letters. They warn only if the host's score does.
 */
export function scoredLookalikeLetters({ suspect }: ScoreEvidence): Lookalike {
  return suspect?.disguise === 'ascii' ? explain(suspect, 'caution') : null;
}
