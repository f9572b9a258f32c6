import { mayContain } from '../../knowledge/fuse-filter';
import type { Mention } from '../../score/reading';
import { slipBetween } from '../../score/spelling';
import type { HostEvidence, ScoreEvidence } from '../evidence';
import type { Found } from '../finding';
import { imitationOf, type BrandImitation } from '../imitation';

type Misspelling = Found<'misspelling', BrandImitation & { typed: string; meant: string }>;

function explain(mention: Mention): Misspelling {
  const { edits, reads, written, token, place } = mention;
  const found = {
    id: 'misspelling',
    level: 'caution',
    ...imitationOf(mention),
    typed: '',
    meant: token.text,
  } as const;
  if (edits === 0) {
    const isSplit =
      place === 'whole-label' && /[.-]/.test(written) && !found.imitates?.startsWith(`${written}.`);
    return isSplit ? { ...found, variant: 'split' } : null;
  }
  const slip = slipBetween(reads, token.text);
  return slip
    ? { ...found, variant: slip.kind, typed: slip.typed, meant: slip.meant }
    : { ...found, variant: 'several' };
}

/** In letters: for one likely slip, for one that also makes words, and for any other edits. */
const SHORTEST_NAME = { slip: 6, words: 8, edits: 10 };
/** Many honest names are a letter or two in front of `cloud` or `bank`. */
const SHORTEST_CORE = { slip: 3, perEdit: 4 };

/** Whether honest names hardly ever come this near by chance. */
function isClose({ token: { text }, edits, likelySlip, makesWords, core }: Mention): boolean {
  if (edits > 0 && !likelySlip)
    return text.length >= SHORTEST_NAME.edits && core >= SHORTEST_CORE.perEdit * Math.max(2, edits);
  return text.length >= SHORTEST_NAME[makesWords ? 'words' : 'slip'] && core >= SHORTEST_CORE.slip;
}

/** A long, distinctive name with a slip in it, or cut in two by a hyphen or a dot, under any suffix. */
export function misspelling({ name, mention, site, tables }: HostEvidence): Misspelling {
  if (mention?.place !== 'whole-label' || mention.token.plain || !isClose(mention)) return null;
  // A business platform's customers are firms with names of their own, unless a person protects one of them.
  if (site.standing === 'tenant' && mention.token.brand.sector !== 'personal') return null;
  // `speedify.de` is named after speedify.com, not after Seedify.
  return mayContain(tables.established, `${name.label}.com`) && mention.start === name.labelStart
    ? null
    : explain(mention);
}

/** A looser or shorter likeness, which warns only with the score. */
export function scoredMisspelling({ suspect }: ScoreEvidence): Misspelling {
  return suspect && explain(suspect);
}
