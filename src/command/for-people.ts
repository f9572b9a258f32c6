import { styleText } from 'node:util';
import { groupsOf, type Group } from '../input/groups';
import { destinationOf, isPlainFile } from '../input/rows';
import { nameOfPlace, sentenceOnOrigin } from '../input/sentences';
import { isWarning } from '../rules/finding';
import { maskSecrets } from '../unwrap/secrets';
import { reveal } from '../url/characters';
import type { Link } from '../url/link';
import { printable } from '../verdict/printable';
import { lineFor, quoted, viaFor, type Translate } from '../verdict/sentences';
import { statusOf, type Verdict } from '../verdict/verdict';
import type { Row, View } from './view';

const LONGEST_VALUE = 300;

/** Masks a stranger's text. A terminal obeys control characters, so those are shown as escapes. */
function asText(written: string): string {
  const text = maskSecrets(written);
  return reveal(text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text);
}

/** Chinese and Japanese characters take two columns. */
const widthOf = (text: string): number => text.length + (text.match(/[\u2e80-\uffef]/g)?.length ?? 0);

export function forPeople(translate: Translate, hasColours: boolean): View {
  const styled = (style: 'red' | 'yellow' | 'bold', text: string): string =>
    hasColours ? styleText(style, text) : text;

  function levelOf(verdict: Verdict): string {
    const status = statusOf(verdict);
    const word = translate(`level.${status === 'none' || status === 'note' ? 'none-short' : status}`);
    return isWarning(verdict.level) ? styled(status === 'danger' ? 'red' : 'yellow', word) : word;
  }

  const reasonsFor = ({ role }: Link, { findings }: Verdict, withNotes: boolean): string[] =>
    findings.flatMap((finding) =>
      withNotes || isWarning(finding.level) || finding.id === 'reply-elsewhere'
        ? translate('punctuation.labelled', {
            label: translate(`level.${finding.level}`),
            text: lineFor(finding, translate, role === 'page'),
          })
        : [],
    );

  function takenApart(link: Link, verdict: Verdict): string {
    const { href, url, hops, site, parts } = printable(link, verdict);
    const table = [
      ...parts.flatMap(({ kind, start, end }) =>
        kind === 'delimiter' || kind === 'ignored' ? [] : [[`part.${kind}`, href.slice(start, end)]],
      ),
      ['report.url', url === href ? '' : url],
      ...hops.map((hop) => ['report.hop', hop]),
      ['report.site', site],
    ].flatMap(([key, value]) => (key && value ? { label: translate(key), value } : []));
    const width = Math.max(...table.map(({ label }) => widthOf(label)));
    const lines = table.map(
      ({ label, value }) => `${label}${' '.repeat(width - widthOf(label))}  ${asText(value)}`,
    );
    return (
      [`${levelOf(verdict)}  ${asText(href)}`, ...lines, ...reasonsFor(link, verdict, true)].join('\n  ') +
      '\n'
    );
  }

  function labelOf({ link, verdict }: Row): string {
    if (isPlainFile(link, verdict)) return '';
    return `${link.isExample ? translate('command.example') : levelOf(verdict)}  `;
  }

  function inFile(row: Row): string {
    const { link, verdict, place } = row;
    const destination = asText(maskSecrets(destinationOf(link, verdict), verdict.address.context));
    const context = [
      nameOfPlace(place, translate),
      link.text && quoted(asText(link.text), translate),
      viaFor(verdict.hops, translate),
    ];
    return [
      `  ${labelOf(row)}${destination}  (${context.filter(Boolean).join(' ')})`,
      ...reasonsFor(link, verdict, false),
      ...(link.role === 'sender' ? [sentenceOnOrigin(link.inMail?.authentication ?? null, translate)] : []),
      ...(link.role === 'attachment' && place.sha256 ? [`SHA-256 ${place.sha256}`] : []),
    ].join('\n    ');
  }

  function headingOf({ file, mail }: Group<unknown>): string {
    const facts = mail
      ? [translate('mail.number', { number: mail.number }), mail.subject, mail.from, mail.date]
      : [];
    return styled('bold', [file, ...facts].flatMap((fact) => (fact ? asText(fact) : [])).join(' · '));
  }

  return {
    link: (link, verdict) => [takenApart(link, verdict)],
    badLine: (line, error) => [`${translate('level.unchecked')}  ${asText(line)}\n  ${error}\n`],
    *file(rows, contents) {
      const lines = Array.from(rows, (row) => ({ link: row.link, place: row.place, line: inFile(row) }));
      for (const group of groupsOf(lines, contents))
        if (group.mail ?? group.rows[0]) yield* [headingOf(group), ...group.rows.map(({ line }) => line), ''];
    },
  };
}
