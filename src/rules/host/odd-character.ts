import { codePointOf } from '../../url/characters';
import { scriptOf, type Script } from '../../knowledge/scripts';
import type { HostEvidence } from '../evidence';
import type { Found } from '../finding';

type Oddity = 'separator' | 'symbol' | 'mark' | 'letter';

const ODDITIES: readonly (readonly [Oddity, RegExp])[] = [
  // Dashes, dots and slashes of other kinds. Catalan spells `l·l`, Japanese parts words with `・`, and Hebrew and Tibetan have their own marks.
  ['separator', /(?<!l)·|·(?!l)|(?<=[a-z\d])・(?=[a-z\d])|(?![\p{ASCII}·・׳״་])[\p{P}−∕⁄]/u],
  // Between Latin letters, a character of one stroke is no word.
  ['separator', /(?<=[a-z])[一丨丶丿乀乁乙乚乛亅ㄧー〡ㅡㅣ〳ヽ](?=[a-z.])/u],
  ['symbol', /(?!\p{ASCII})[\p{S}\p{No}]/u],
  // A mark that belongs on a Latin letter is composed with it by the time it is in a host. Yoruba's tones come on top of a dot below.
  ['mark', /(?<=^|[\p{ASCII}\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}])(?<![ẹọɛɔ])\p{M}/u],
  // Letters for phonetics and old manuscripts, less those that living languages took from there.
  [
    'letter',
    /(?![əɓɗɛɔɣɲʻ])[\u01c0-\u01c3\u0250-\u02ff\u1d00-\u1dbf\u2c60-\u2c7f\ua640-\ua69f\ua720-\ua7ff\uab30-\uab6f]/u,
  ],
];

/** The scripts that Whereto can name and that UTS 39 doesn't recommend for identifiers. */
const NOT_RECOMMENDED: readonly Script[] = ['Cherokee', 'Coptic', 'Lisu', 'Tifinagh', 'Mongolian', 'Other'];

function oddityIn(unicode: string): readonly [Oddity, string] | undefined {
  for (const [oddity, pattern] of ODDITIES) {
    const character = pattern.exec(unicode)?.[0];
    if (character) return [oddity, character];
  }
  const character = Array.from(unicode).find((one) => NOT_RECOMMENDED.includes(scriptOf(one)));
  return character ? ['letter', character] : undefined;
}

/** A character with no honest use in a host, whatever the name may imitate. */
export function oddCharacter({
  host,
}: HostEvidence): Found<'odd-character', { character: string; codePoint: string }> {
  const [variant, character] = (host.unicode !== host.hostname && oddityIn(host.unicode)) || [];
  if (!variant || !character) return null;
  return {
    id: 'odd-character',
    level: 'caution',
    part: 'host',
    variant,
    character,
    codePoint: codePointOf(character),
  };
}
