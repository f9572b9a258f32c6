import { forDisplay, type Translate } from '../verdict/sentences';
import type { ExportRecord } from './records';
import { defang, paragraphsOn, toText } from './text';

/** On Windows, Chrome hands no link of over 2,048 characters to a mail program, and says nothing. */
const LONGEST_MAILTO = 2000;

function cutLines(text: string, longest: number): string {
  return text.replace(/^.+$/gm, (line) => (line.length > longest ? `${line.slice(0, longest)}…` : line));
}

/** The report, and then ever shorter forms of it. The first link's addresses are what its reader needs most. */
function* bodiesFor(records: readonly ExportRecord[], translate: Translate): Generator<string> {
  const shortened = (kept: readonly ExportRecord[], longestLine = Infinity): string =>
    [
      translate('report.shortened'),
      ...paragraphsOn(kept, translate).map((text) => cutLines(text, longestLine)),
    ].join('\n\n');
  yield toText(records, translate);
  // An escaped Japanese letter takes nine characters, so a finding's sentence gives way to its id.
  const terse = records.map((record) => ({
    ...record,
    findings: record.findings.map((finding) => ({ ...finding, message: finding.id })),
  }));
  for (let count = terse.length; count > 0; count--) yield shortened(terse.slice(0, count));
  for (let longest = LONGEST_MAILTO; longest > 0; longest = Math.floor(longest * 0.9))
    yield shortened(terse.slice(0, 1), longest);
}

/** A `mailto:` link that holds the defanged report, for the person to send. */
export function reportMail(to: string, records: readonly ExportRecord[], translate: Translate): string {
  const escape = (text: string): string => encodeURIComponent(text.toWellFormed().replaceAll('\n', '\r\n'));
  const [first] = records;
  const site = defang(forDisplay(first?.site ?? first?.url?.split(':')[0] ?? ''));
  const start = `mailto:${to.split('@').map(escape).join('@')}?subject=${escape(translate('report.subject', { site }))}`;
  for (const body of bodiesFor(records, translate)) {
    const link = `${start}&body=${escape(body)}`;
    if (link.length <= LONGEST_MAILTO) return link;
  }
  return start;
}
