import { LIGATURES } from '../../score/sightings';
import { isKnownSite } from '../../knowledge/site';
import { isCompound, isWord } from '../../knowledge/words';
import type { HostEvidence } from '../evidence';
import type { Found, Imitation } from '../finding';
import { imitationOf } from '../imitation';

type Finding = Found<'lookalike-letters', Imitation & { written: string; typed: string; meant: string }>;

/** Nobody picks these for their own sake, in the middle of a name. */
const DISGUISES = [
  [/(?<=[a-z])0(?=[a-z])/, 'o'],
  [/(?<=[a-z])1(?=[a-z])/, 'l'],
  [/(?<=[a-z])1(?=[a-z])/, 'i'],
  [/rn/, 'm'],
  [/vv/, 'w'],
] as const;
/** Among 30,000 known sites, a shorter name is met by chance. */
const SHORTEST_KNOWN_NAME = 7;

function ofKnownSite({ site, name: { label, suffix } }: HostEvidence): Finding {
  if (site.standing !== 'unknown' || label.length < SHORTEST_KNOWN_NAME || !/[01]|rn|vv/.test(label))
    return null;
  for (const [pattern, meant] of DISGUISES) {
    const typed = pattern.exec(label)?.[0];
    if (typed === undefined) continue;
    const imitates = `${label.replace(pattern, meant)}.${suffix}`;
    if (isKnownSite(imitates) && !isWord(label) && !isCompound(label)) {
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
  }
  return null;
}

/** Plain characters that pass for others: `1` for l, `0` for o, `rn` for m. */
export function lookalikeLetters(evidence: HostEvidence): Finding {
  const { suspect } = evidence;
  if (suspect?.disguise !== 'ascii') return suspect ? null : ofKnownSite(evidence);
  const { reads, token, apart } = suspect;
  const at = Array.from(reads).findIndex((letter, index) => letter !== token.text[index]);
  const meant = token.text.charAt(at);
  const typed =
    LIGATURES.find(([pair, letter]) => letter === meant && reads.startsWith(pair, at))?.[0] ??
    reads.charAt(at);
  // An i for an l can be another language's spelling; a digit or a pair of letters can't.
  const unmistakable = !token.plain && apart && /^(?:\d|rn|vv)$/.test(typed);
  return {
    id: 'lookalike-letters',
    level: unmistakable ? 'danger' : 'caution',
    ...imitationOf(suspect),
    typed,
    meant,
  };
}
