import type { JSX } from 'preact';
import { t } from '../../platform/i18n';
import { reveal } from '../../url/characters';

/** More than anyone reads, and few enough to lay out at once. */
const LONGEST = 2000;
const RIGHT_TO_LEFT = /([\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+)/;

/** Shows untrusted text with its invisible characters revealed and its pieces in the order written. */
export function Raw({ text, longest = LONGEST }: { text: string; longest?: number }): JSX.Element {
  const pieces = reveal(text.slice(0, longest)).split(RIGHT_TO_LEFT);
  return (
    <span class="raw" dir="ltr">
      {pieces.map((piece, at) => (at % 2 === 1 ? <bdi key={at}>{piece}</bdi> : piece))}
      {text.length > longest && (
        <span class="more">{t('more.characters', { count: text.length - longest })}</span>
      )}
    </span>
  );
}
