import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { namesIn, readSite, siteWarns } from '../../input/sites';
import { mayReadHistory } from '../../platform/history';
import { t } from '../../platform/i18n';
import type { Profile } from '../../platform/profile';
import { readImport, type Settings } from '../../platform/settings';
import { loadStored } from '../../platform/storage';
import type { Judge } from '../../verdict/judge';
import { download } from '../controls/download';
import { FileButton } from '../controls/file-button';
import { changeSettings } from '../profile';

/**
 * A file may have been written by hand, so its protected sites are read in the same way as typed ones. A site that
 * warns is accepted only if the file also trusts it, since protecting it would silence its warnings.
 */
function withSitesRead(settings: Settings, judge: Judge): Settings {
  const protectedSites = settings.protectedSites.flatMap((name) => {
    const read = readSite(namesIn(name)[0] ?? name, 'protected', judge);
    return 'entry' in read
      ? read.entry
      : read.problem === 'warns' && !settings.trustedSites.includes(name)
        ? []
        : name;
  });
  return { ...settings, protectedSites };
}

export function Backup({ profile: { stored, isNewer, policy, judge } }: { profile: Profile }): JSX.Element {
  const [outcome, setOutcome] = useState({ refused: false, message: '' });
  const importFrom = async (text: string): Promise<void> => {
    const read = readImport(text);
    const reason =
      'problem' in read
        ? t(`options.import-problem.${read.problem}`, { field: read.field ?? '', value: read.value ?? '' })
        : await changeSettings({ kind: 'import', settings: withSitesRead(read.settings, judge) });
    if (reason) return setOutcome({ refused: true, message: t('options.refused', { reason }) });
    const { learnFromHistory, protectedSites, trustedSites } = 'settings' in read ? read.settings : stored;
    const lacksHistory = learnFromHistory && !(await mayReadHistory());
    const deceptive = protectedSites.filter(
      (name) => !(policy.allowTrust && trustedSites.includes(name)) && siteWarns(name, judge),
    );
    const sentences = [
      t(lacksHistory ? 'options.imported-without-history' : 'options.imported'),
      ...(policy.isSet ? [t('options.imported-under-policy')] : []),
      ...deceptive.map((name) =>
        t(policy.allowTrust ? 'options.imported-deceptive' : 'options.warns-without-trust', { name }),
      ),
    ];
    setOutcome({ refused: deceptive.length > 0, message: sentences.join(' ') });
  };
  const save = async (): Promise<void> =>
    download('whereto-settings.json', `${JSON.stringify(isNewer ? await loadStored() : stored, null, 2)}\n`);
  return (
    <section class="result" id="backup" aria-labelledby="backup-title">
      <h2 id="backup-title">{t('options.backup')}</h2>
      <p class="muted">{t('options.backup-about')}</p>
      <div class="actions">
        <button type="button" onClick={() => void save()}>
          <Download size={14} aria-hidden />
          {t('options.export')}
        </button>
        <FileButton
          label={t('options.import')}
          accept=".json,application/json"
          onFiles={([file]) => void file?.text().then(importFrom)}
        />
      </div>
      <p class={outcome.refused ? 'problem' : ''} role="status">
        {outcome.message}
      </p>
    </section>
  );
}
