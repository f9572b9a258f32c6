import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../platform/i18n';
import { MOST_SITES, readImport, type Settings } from '../../platform/settings';
import { download } from '../controls/download';
import { FileButton } from '../controls/file-button';
import { changeSettings } from '../profile';

export function Backup({ settings }: { settings: Settings }): JSX.Element {
  const [outcome, setOutcome] = useState({ refused: false, message: '' });
  const importFrom = async (text: string): Promise<void> => {
    const read = readImport(text);
    const reason =
      'problem' in read
        ? t(`options.import-problem.${read.problem}`, { field: read.field ?? '', value: read.value ?? '' })
        : (await changeSettings({ kind: 'import', settings: read.settings })) ||
          t('options.full', { count: MOST_SITES });
    setOutcome(
      reason === true
        ? { refused: false, message: t('options.imported') }
        : { refused: true, message: t('options.refused', { reason }) },
    );
  };
  return (
    <section class="result" id="backup" aria-labelledby="backup-title">
      <h2 id="backup-title">{t('options.backup')}</h2>
      <p class="muted">{t('options.backup-about')}</p>
      <div class="actions">
        <button
          type="button"
          onClick={() => download('whereto-settings.json', `${JSON.stringify(settings, null, 2)}\n`)}
        >
          <Download size={14} aria-hidden />
          {t('options.export')}
        </button>
        <FileButton
          label={t('options.import')}
          accept=".json,application/json"
          onText={(text) => void importFrom(text)}
        />
      </div>
      <p class={outcome.refused ? 'problem' : ''} role="status">
        {outcome.message}
      </p>
    </section>
  );
}
