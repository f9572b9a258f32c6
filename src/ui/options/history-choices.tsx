import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { mayReadHistory, requestHistory, withdrawHistory } from '../../platform/history';
import { t } from '../../platform/i18n';
import type { Profile } from '../../platform/profile';
import { changeSettings } from '../profile';

export function HistoryChoices({ profile: { settings, learntSites } }: { profile: Profile }): JSX.Element {
  const [permitted, setPermitted] = useState(false);
  useEffect(() => {
    const check = (): void => void mayReadHistory().then(setPermitted);
    browser.permissions.onAdded.addListener(check);
    browser.permissions.onRemoved.addListener(check);
    check();
  }, []);
  const learns = permitted && settings.learnFromHistory;
  // A click doesn't toggle the box directly, since the person may still refuse in the browser's permission prompt.
  const onClick = (act: () => Promise<unknown>) => (event: MouseEvent) => {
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
        <input
          id="complete"
          type="checkbox"
          checked={permitted}
          onClick={onClick(permitted ? withdrawHistory : requestHistory)}
        />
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
