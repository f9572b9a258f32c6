import { latinReading, withoutMarks } from '../knowledge/lookalikes';
import type { Site } from '../knowledge/site';
import { MAX_HOST_LENGTH, toUnicode, type DomainHost } from '../url/host';

/** Letters and digits between separators, as offsets into `ChosenName.letters`. */
export interface Run {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** The separator in front of it: a dot, a hyphen, or nothing for the first. */
  readonly after: string;
  /** Where its label starts. */
  readonly label: number;
}

/**
 * The part of a host that its owner chose: everything in front of the suffix, less the labels that any host has.
 * For `www.my-bank.shop.example` the letters are `mybankshop`, the runs are `my`, `bank` and `shop`, and the label
 * is `shop`.
 */
export interface ChosenName {
  /** As it reads at a glance, in ASCII and without separators. */
  readonly letters: string;
  /** The characters that `letters` stands for, or null if they are the same. */
  readonly glyphs: readonly string[] | null;
  readonly runs: readonly Run[];
  /** The registered label in Unicode, and where it starts in `letters`. */
  readonly label: string;
  readonly labelStart: number;
  /** What follows the registered label. On free hosting that is the host's own domain. */
  readonly suffix: string;
}

/**
 * Labels that servers, control panels and mailing services add automatically. They appear in blocklists but not in
 * lists of visited sites, so the score would wrongly learn them as signs of a scam. A label that a suffix follows, as
 * in `mail.ru.…`, was chosen deliberately and is kept.
 */
const ROUTINE_LABELS =
  /^(?:www\.|(?:m|mail\d*|webmail|cpanel|whm|webdisk|cpcalendars|cpcontacts|autodiscover|autoconfig|mta-sts|_[a-z]*|ftp|smtp|imap|pop3?|mx\d*|ns\d*|cdn|api|static|e|em\d*|email|mg|click|links?|url\d+)\.(?!(?!www)[a-z]{2,3}\.))+/;

export function chosenName(host: Pick<DomainHost, 'hostname'>, { id }: Pick<Site, 'id'>): ChosenName {
  const suffix = id.slice(id.indexOf('.') + 1);
  let front = host.hostname.slice(0, Math.max(0, host.hostname.length - suffix.length - 1));
  // A host longer than `MAX_HOST_LENGTH` never resolves, so the middle of a padded one can be skipped.
  if (front.length > 2 * MAX_HOST_LENGTH)
    front = `${front.slice(0, MAX_HOST_LENGTH)}.${front.slice(-MAX_HOST_LENGTH)}`;
  const unicode = toUnicode(front.replace(ROUTINE_LABELS, ''));
  const text = latinReading(unicode);

  const runs: Run[] = [];
  let letters = '';
  let labelStart = 0;
  let after = '';
  for (let from = 0, at = 0; at <= text.length; at++) {
    const separator = text[at] ?? '';
    if (separator !== '' && separator !== '.' && separator !== '-' && separator !== '_') continue;
    if (at > from) {
      const run = text.slice(from, at);
      runs.push({
        text: run,
        start: letters.length,
        end: letters.length + run.length,
        after,
        label: labelStart,
      });
      letters += run;
      after = '';
    }
    if (separator === '.') labelStart = letters.length;
    if (after !== '.' && runs.length > 0) after = separator;
    from = at + 1;
  }
  const glyphs =
    text === unicode
      ? null
      : Array.from(withoutMarks(unicode)).filter((_, at) => !'.-_'.includes(text.charAt(at)));
  return { letters, glyphs, runs, label: unicode.slice(unicode.lastIndexOf('.') + 1), labelStart, suffix };
}

/** A stretch of the name as its host spells it, separators and all. */
export function writtenAt({ letters, glyphs, runs }: ChosenName, start: number, end: number): string {
  return runs
    .filter((run) => run.end > start && run.start < end)
    .map((run, at) => {
      const [from, to] = [Math.max(start, run.start), Math.min(end, run.end)];
      return (at > 0 ? run.after : '') + (glyphs?.slice(from, to).join('') ?? letters.slice(from, to));
    })
    .join('');
}
