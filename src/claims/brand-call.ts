import type { Brand } from '../knowledge/brands';
import type { CallToAction } from '../knowledge/calls-to-action';
import { isDistinctive } from '../knowledge/directory';
import type { Knowledge } from '../knowledge/site';
import { isWord } from '../knowledge/words';
import { fitText } from '../url/limits';
import { brandsIn } from './brand-names';
import {
  callToActionIn,
  otherWordsIn,
  fold,
  isDocumentService,
  isOnlyTheMeans,
  LONGEST_CALL,
  REVIEW_AS_NOUN,
} from './phrases';

/** A brand's name with a call to act: "Sign in to PayPal". */
export interface BrandCall {
  readonly brand: Brand;
  /** The brand's name as the text has it, folded and without spaces. */
  readonly name: string;
  readonly call: CallToAction;
}

/** How many words the text may have besides the brand's name and the usual words of a call to action. */
const MOST_OTHER_WORDS = 3;
/** A file name at the end of a subject line. It is read as the word "document". */
const DOCUMENT_FILE = /(?<=: )\S+\.(?:pdf|docx?|xlsx?)$/i;

export function brandCallIn(linkText: string, { directory, tables }: Knowledge): BrandCall | null {
  const text = fitText(linkText).replace(DOCUMENT_FILE, 'document');
  const folded = text.length > LONGEST_CALL ? '' : fold(text);
  if (!callToActionIn(folded)) return null;
  for (const { brand, start, end } of brandsIn(folded, directory)) {
    const [before, name, after] = [folded.slice(0, start), folded.slice(start, end), folded.slice(end)];
    const around = `${before} ${after}`;
    // A call to action inside the brand's own name, as in 支付宝, doesn't count.
    const stated = callToActionIn(around);
    const isService = isDocumentService(name);
    const call = stated ?? (isService && before !== '' ? callToActionIn(folded) : null);
    if (call === 'document' && REVIEW_AS_NOUN.test(text)) return null;
    // A document that is opened "with" a service is expected on that service's site.
    if (!call || (call !== 'document' && isOnlyTheMeans(before, after))) return null;
    // "Claim your Free gift" and "Log in to discover more" name no brand.
    const isAWord = isWord(name, tables) && !isDistinctive(name, brand);
    if (isAWord && (call === 'collect' || text.includes(name))) continue;
    // Weak cases may have no other words: "Open the Microsoft Word file" only names a format, and "Sign up for Dropbox"
    // mentions no document.
    const isSlight = isAWord || (call === 'document' && !(isService && stated));
    if (otherWordsIn(around).length <= (isSlight ? 0 : MOST_OTHER_WORDS))
      return { brand, name: name.replaceAll(' ', ''), call };
  }
  return null;
}
