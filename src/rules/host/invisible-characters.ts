import { codePointOf } from '../../url/characters';
import type { HostEvidence } from '../evidence';
import type { Found } from '../finding';

/**
 * Invisible characters. Joiners are allowed after non-Latin letters, since Persian and the Indic scripts need them. A
 * combining dot counts when it is over i, j or l, where it can't be seen.
 */
const UNSEEN =
  /(?![\u200c\u200d])\p{Default_Ignorable_Code_Point}|(?<=^|[\p{ASCII}\p{Script=Latin}])[\u200c\u200d]|(?<=[ijlı])\u0307/u;

export function invisibleCharacters({
  host,
}: HostEvidence): Found<'invisible-characters', { codePoint: string }> {
  const character = host.unicode === host.hostname ? undefined : UNSEEN.exec(host.unicode)?.[0];
  return character
    ? { id: 'invisible-characters', level: 'caution', part: 'host', codePoint: codePointOf(character) }
    : null;
}
