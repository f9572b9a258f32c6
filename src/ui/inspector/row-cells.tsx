import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { isLinkRole } from '../../input/found';
import { isPlainFile } from '../../input/rows';
import { nameOfPlace, sentenceOnOrigin } from '../../input/sentences';
import { t, translate } from '../../platform/i18n';
import type { Link } from '../../url/link';
import type { Judge } from '../../verdict/judge';
import { lineFor, quoted, viaFor } from '../../verdict/sentences';
import { isTrusted, type Verdict } from '../../verdict/verdict';
import { LevelChip } from '../controls/level';
import { Raw } from '../controls/raw';
import { SiteName } from '../controls/site-name';
import type { Row } from './reading';

const LONGEST_ADDRESS = 240;
const LONGEST_TEXT = 100;

export type NumberedRow = Row & { readonly number: number };

/** The reason is worded on demand, only for the rows that are shown or that a filter has to search. */
export function reasonFor({ status }: Row, verdict: Verdict): string {
  const [worst] = isTrusted(status) ? verdict.silenced : verdict.findings;
  return worst ? lineFor(worst, translate) : '';
}

interface Props {
  readonly row: NumberedRow;
  readonly judge: Judge;
  readonly onOpen: (link: Link) => void;
}

export function RowCells({ row, judge, onOpen }: Props): JSX.Element {
  const { number, link, status, destination, text, site, place, wrapped, isDoubtful } = row;
  const verdict = useMemo(() => judge(link), [link, judge]);
  const remark =
    isDoubtful && isLinkRole(link.role) ? t('inspector.doubtful') : wrapped && t(`inspector.${wrapped}`);
  const reason = [remark, reasonFor(row, verdict)].filter(Boolean).join(' ');
  const where = nameOfPlace(place, translate);
  const context = [text && quoted(text.slice(0, LONGEST_TEXT), translate), viaFor(verdict.hops, translate)]
    .filter(Boolean)
    .join(' ');
  return (
    <>
      <td class="muted column-number" title={where}>
        {number}
      </td>
      <td class="level-cell">{!isPlainFile(link, verdict) && <LevelChip short status={status} />}</td>
      <td class="site-cell">{site && <SiteName id={site} />}</td>
      <td>
        {(place.field ?? place.page ?? place.files[0]) !== undefined && <b class="place">{where}</b>}
        <button type="button" class="destination" title={t('inspector.details')} onClick={() => onOpen(link)}>
          <Raw text={destination || '""'} longest={LONGEST_ADDRESS} />
        </button>
        {context && (
          <p class="muted">
            <Raw text={context} />
          </p>
        )}
        {reason && <p class="reason">{reason}</p>}
        {link.role === 'sender' && (
          <p class="muted">{sentenceOnOrigin(link.inMail?.authentication ?? null, translate)}</p>
        )}
        {link.role === 'attachment' && place.sha256 && <p class="muted raw">SHA-256 {place.sha256}</p>}
      </td>
    </>
  );
}
