import type { JSX } from 'preact';
import { requestHistory } from '../../platform/history';
import { t } from '../../platform/i18n';
import type { Profile } from '../../platform/profile';
import { usePermission } from '../permission';
import { changeSettings } from '../profile';

export function HistoryChoices({ profile: { settings, learntSites } }: { profile: Profile }): JSX.Element {
  const [permitted, toggleHistory] = usePermission('history');
  const learns = permitted && settings.learnFromHistory;
  // A click doesn't toggle the box directly, since the person may still refuse in the browser's permission prompt.
  const onClick = (act: () => unknown) => (event: MouseEvent) => {
    event.preventDefault();
    void act();
  };
  const toggleLearning = async (): Promise<unknown> =>
    changeSettings({ kind: 'set', preferences: { learnFromHistory: !learns && (await requestHistory()) } });
  return (
    <section class="result" aria-labelledby="history-title">
      <h2 id="history-title">{t('options.history')}</h2>
      <p class="muted">{t('options.history-about')}</p>
      <label class="check">
        <input id="complete" type="checkbox" checked={permitted} onClick={onClick(toggleHistory)} />
        {t('options.complete')}
      </label>
      <label class="check">
        <input id="learn" type="checkbox" checked={learns} onClick={onClick(toggleLearning)} />
        {t('options.learn')}
        {learns && <span class="chip">{t('options.learnt', { count: learntSites.length })}</span>}
      </label>
    </section>
  );
}
