import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { redactEmails } from '../../export/emails';
import type { Format } from '../../export/formats';
import { toRecord, type Judged } from '../../export/records';
import { t, translate } from '../../platform/i18n';
import { Checkbox } from './checkbox';
import { CopyButton } from './copy-button';
import { download } from './download';

const FORMATS: readonly Format[] = ['json', 'csv', 'txt'];

export function ExportBar({
  links,
  notes,
}: {
  links: () => readonly Judged[];
  notes?: readonly string[];
}): JSX.Element {
  const [redacts, setRedacts] = useState(true);
  const content = async (format: Format): Promise<string> => {
    // The CSV writer is large, and the popup should open without it.
    const { formatRecords } = await import('../../export/formats');
    return formatRecords(
      links().map((judged) => toRecord(judged, translate, !redacts)),
      format,
      translate,
      notes?.map((note) => (redacts ? redactEmails(note) : note)),
    );
  };
  return (
    <div class="export" role="group" aria-label={t('export.title')}>
      {FORMATS.map((format) => (
        <button
          key={format}
          type="button"
          onClick={() => void content(format).then((text) => download(`whereto.${format}`, text))}
        >
          <Download size={14} aria-hidden />
          {t(`export.${format}`)}
        </button>
      ))}
      <CopyButton worded label={t('export.copy')} text={() => content('txt')} />
      <Checkbox label={t('export.redact')} checked={redacts} onChange={setRedacts} />
    </div>
  );
}
