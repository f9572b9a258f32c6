import { mayContain } from '../../knowledge/fuse-filter';
import { FOREIGN, latinReadings, withoutMarks } from '../../knowledge/lookalikes';
import { isAtHome, isNativeSpelling } from '../../knowledge/suffixes';
import type { Mention } from '../../name/analysis';
import { codePointOf, isAscii } from '../../url/characters';
import { scriptOf, scriptsOf, type Script } from '../../knowledge/scripts';
import type { HostEvidence, ScoreEvidence } from '../evidence';
import type { Found } from '../finding';
import { imitationOf } from '../imitation';

/** The first character that is not what it seems. */
interface Giveaway {
  readonly variant: 'script' | 'accent' | 'all';
  readonly character: string;
  readonly codePoint: string;
  readonly script: Script;
  /** Counted from 1, in the imitated name. */
  readonly position: number;
}

type Homograph = Found<'homograph', Giveaway & { imitates: string | undefined; written: string }>;

function giveaway(written: string): Giveaway {
  const visible = withoutMarks(written);
  const characters = Array.from(isAscii(visible) ? written : visible);
  const index = characters.findIndex((character) => !isAscii(character));
  const character = characters[index] ?? '';
  const script = scriptOf(character);
  const variant =
    script === 'Latin' || script === 'Common' ? 'accent' : /[a-z]/.test(written) ? 'script' : 'all';
  return { variant, character, codePoint: codePointOf(character), script, position: index + 1 };
}

function explain(mention: Mention, level: 'caution' | 'danger'): Homograph {
  return { id: 'homograph', level, ...imitationOf(mention), ...giveaway(mention.written) };
}

/** Shorter international names match an established site by chance. */
const SHORTEST_ESTABLISHED = 4;
/** The accented letters of Western Europe, which honest names have under any suffix. */
export const EVERYDAY_LETTERS = /^[ -ÿ]+$/;

/** The site that the registered name reads as. */
function imitatedSite({
  site,
  name: { label, suffix },
  pieces,
  directory,
  tables,
}: HostEvidence): string | undefined {
  const [script = 'Latin', otherScript] = scriptsOf(label);
  if (isAscii(label) || (!otherScript && isAtHome(script, suffix)) || isNativeSpelling(label, suffix))
    return undefined;
  const isPlainLatin = script === 'Latin' && !otherScript;
  // `café` and `clínicadental` are correctly spelt words, whoever owns the unaccented domain.
  const mayBeWords = EVERYDAY_LETTERS.test(label) && pieces.every(({ kind }) => kind !== 'letters');
  const imitatesEstablished = (domain: string): boolean =>
    !(isPlainLatin && site.standing === 'established') &&
    (mayContain(tables.popular, domain) || (!mayBeWords && mayContain(tables.established, domain)));
  return latinReadings(label)
    .filter((reading) => !reading.includes(FOREIGN))
    .map((reading) => `${reading}.${suffix}`)
    .find(
      (domain) =>
        directory.ownerOf(domain) ||
        (domain.indexOf('.') >= SHORTEST_ESTABLISHED && imitatesEstablished(domain)),
    );
}

/** A name that reads as a brand's or an established site's, but is written with other characters. */
export function homograph(evidence: HostEvidence): Homograph {
  const { host, name, mention, directory } = evidence;
  if (host.unicode === host.hostname) return null;
  const imitates = imitatedSite(evidence);
  if (imitates) {
    // `pokémon.com` may be how the site's own name is spelt.
    const level = EVERYDAY_LETTERS.test(name.label) && !directory.ownerOf(imitates) ? 'caution' : 'danger';
    return { id: 'homograph', level, part: 'host', imitates, written: name.label, ...giveaway(name.label) };
  }

  if (mention?.disguise !== 'unicode' || mention.token.ambiguous || !mention.apart || mention.edits > 0)
    return null;
  return explain(mention, isNativeSpelling(mention.written, name.suffix) ? 'caution' : 'danger');
}

/** A homograph of a brand that is also misspelt, or is also a word. It warns only if the host's score does. */
export function scoredHomograph({ suspect }: ScoreEvidence): Homograph {
  return suspect?.disguise === 'unicode' ? explain(suspect, 'caution') : null;
}
