import { forDisplay, type Translate } from '../verdict/sentences';
import type { ExportRecord } from './records';
import { defang, labelled, paragraphsOn } from './text';

/** On Windows, Chrome hands no link of over 2,048 characters to a mail program, and says nothing. */
const LONGEST_MAILTO = 2000;
/**
 * In a shortened report, the lines about links after the first are cut to this length, which is enough to recognise
 * them.
 */
const LONGEST_LATER_LINE = 100;

export interface Report {
  readonly records: readonly ExportRecord[];
  /** The total number of records. `records` may hold only the first few. */
  readonly total: number;
  /** The tab's address, without secrets. */
  readonly tab: string;
}

function cutLines(text: string, longest: number): string {
  return text.replace(/^.+$/gm, (line) => (line.length > longest ? `${line.slice(0, longest)}…` : line));
}

/**
 * Shortens a record: drops the intermediate hops, and replaces each finding's sentence with its id. Sentences are
 * costly because a percent-encoded Japanese character takes nine characters.
 */
function terse(record: ExportRecord): ExportRecord {
  const byId = new Map(record.findings.map((finding) => [finding.id, { ...finding, message: finding.id }]));
  return { ...record, hops: record.hops.slice(-1), findings: [...byId.values()] };
}

/** The report's paragraphs, and then ever shorter forms of them. The first link is what its reader needs most. */
function* formsOf({ records, total, tab }: Report, translate: Translate): Generator<string[]> {
  const isNamed = records.some(({ page, href }) => page === tab || href === tab);
  const tabLine = isNamed || !tab ? [] : [labelled('tab', defang(tab), translate)];
  if (records.length === total)
    yield [translate('report.title', { count: total }), ...tabLine, ...paragraphsOn(records, translate)];

  const terseRecords = records.map(terse);
  const first = paragraphsOn(terseRecords.slice(0, 1), translate);
  const shortened = (kept: number, longestLine: number): string[] => [
    translate('report.shortened', { kept, total }),
    ...[...tabLine, ...first].map((text) => cutLines(text, longestLine)),
    ...paragraphsOn(terseRecords.slice(0, kept), translate)
      .slice(first.length)
      .map((text) => cutLines(text, LONGEST_LATER_LINE)),
  ];
  for (let kept = records.length; kept > 0; kept--) yield shortened(kept, Infinity);
  for (let longest = LONGEST_MAILTO; longest > 0; longest = Math.floor(longest * 0.9))
    yield shortened(1, longest);
}

/** A `mailto:` link that holds the defanged report, for the person to send. */
export function reportMail(to: string, report: Report, translate: Translate): string {
  const escape = (text: string): string => encodeURIComponent(text.toWellFormed().replaceAll('\n', '\r\n'));
  const [first] = report.records;
  const site = defang(forDisplay(first?.site ?? first?.url?.split(':')[0] ?? ''));
  const start = `mailto:${to.split('@').map(escape).join('@')}?subject=${escape(translate('report.subject', { site }))}`;
  for (const paragraphs of formsOf(report, translate)) {
    const link = `${start}&body=${escape(paragraphs.join('\n\n'))}`;
    if (link.length <= LONGEST_MAILTO) return link;
  }
  return start;
}
