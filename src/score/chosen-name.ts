import { toUnicode, type DomainHost } from '../url/host';
import { latinReading, withoutMarks } from '../knowledge/lookalikes';
import type { Site } from '../knowledge/site';
import { isCountrySuffix } from '../knowledge/suffixes';

/** A run of letters and digits, as offsets into `ChosenName.letters`. */
export interface Word {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** The separator in front of it: a dot, a hyphen, or nothing for the first. */
  readonly after: string;
  /** Where its label starts. */
  readonly label: number;
}

/** The part of a host that its holder chose: everything in front of the suffix, less a leading `www`. */
export interface ChosenName {
  /** As it reads at a glance, in ASCII. */
  readonly text: string;
  /** `text` without separators. */
  readonly letters: string;
  /** The characters that `letters` stands for, or null if they are the same. */
  readonly glyphs: readonly string[] | null;
  readonly words: readonly Word[];
  /** The registered label in Unicode, and where it starts in `letters`. */
  readonly label: string;
  readonly labelStart: number;
  /** What follows the registered label. On free hosting that is the host's own domain. */
  readonly suffix: string;
}

/** No longer host resolves, so padding past this can be skipped. */
const MAX_HOST_LENGTH = 253;

export function chosenName(host: DomainHost, { id }: Site): ChosenName {
  // In `amazon.com.be`, `com.be` is a country's second level that the Public Suffix List lacks.
  const suffix =
    host.subdomain !== '' && /^(?:com|co|net|org)\.[a-z]{2}$/.test(id) && isCountrySuffix(host.suffix)
      ? id
      : id.slice(id.indexOf('.') + 1);
  let front = host.hostname.slice(0, Math.max(0, host.hostname.length - suffix.length - 1));
  if (front.length > 2 * MAX_HOST_LENGTH)
    front = `${front.slice(0, MAX_HOST_LENGTH)}.${front.slice(-MAX_HOST_LENGTH)}`;
  if (front.startsWith('www.')) front = front.slice(4);
  const unicode = toUnicode(front);
  const text = latinReading(unicode);

  const words: Word[] = [];
  let letters = '';
  let labelStart = 0;
  let after = '';
  for (let from = 0, at = 0; at <= text.length; at++) {
    const separator = text[at] ?? '';
    if (separator !== '' && separator !== '.' && separator !== '-' && separator !== '_') continue;
    if (at > from) {
      const word = text.slice(from, at);
      words.push({
        text: word,
        start: letters.length,
        end: letters.length + word.length,
        after,
        label: labelStart,
      });
      letters += word;
      after = '';
    }
    if (separator === '.') labelStart = letters.length;
    if (after !== '.') after = separator;
    from = at + 1;
  }
  const glyphs =
    text === unicode
      ? null
      : Array.from(withoutMarks(unicode)).filter((_, at) => !'.-_'.includes(text.charAt(at)));
  return {
    text,
    letters,
    glyphs,
    words,
    label: unicode.slice(unicode.lastIndexOf('.') + 1),
    labelStart,
    suffix,
  };
}
