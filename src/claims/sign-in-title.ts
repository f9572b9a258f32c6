import type { Brand } from '../knowledge/brands';
import { isDistinctive } from '../knowledge/directory';
import type { Knowledge } from '../knowledge/site';
import { isWord } from '../knowledge/words';
import { brandsIn } from './brand-names';
import {
  callToActionIn,
  countOtherWords,
  fold,
  isOnlyTheMeans,
  LONGEST_CALL,
  withoutTitleWords,
} from './phrases';

/** The word for "to" in front of a name, in each language. */
const SIGNS_IN_TO = /\b(?:to|into|bei|en|a|na|no)(?: your)? $/;

/**
 * The brand whose sign-in a title says that it is: the name, a call to sign in or to verify, and nothing else of note.
 * With `nameSuffices`, a distinctive name alone will do.
 */
export function brandSigningIn(
  title: string,
  { directory, tables }: Knowledge,
  nameSuffices: boolean,
): { brand: Brand; name: string } | null {
  const folded = title.length > LONGEST_CALL ? '' : fold(title);
  // "Connect your Amazon account" is what a service says that works with the brand.
  if (/\bconnect\b(?! vous)/.test(folded)) return null;
  for (const { brand, start, end } of brandsIn(folded, directory)) {
    const [before, name, after] = [folded.slice(0, start), folded.slice(start, end), folded.slice(end)];
    // A title and a heading may each have the name.
    const around = `${before} ${after}`.replaceAll(name, ' ');
    if (isOnlyTheMeans(before, after) || countOtherWords(withoutTitleWords(around)) > 0) continue;
    // "Sign in to Chase" names a brand, but "Booking - Login" may be any hotel's.
    if (isWord(name, tables) && !isDistinctive(name, brand) && !SIGNS_IN_TO.test(before)) continue;
    const call = callToActionIn(around);
    if (
      call === 'sign-in' ||
      call === 'verify' ||
      call === 'document' ||
      (nameSuffices && around.trim() === '')
    )
      return { brand, name: name.replaceAll(' ', '') };
  }
  return null;
}
