import type { JSX } from 'preact';
import { t } from '../../platform/i18n';
import type { Settings } from '../../platform/settings';
import { Masthead } from '../controls/masthead';
import { changeSettings, useProfile } from '../profile';
import { Backup } from './backup';
import { HistoryChoices } from './history-choices';
import { SiteListSection } from './site-list';

function Warnings({
  settings: { hoverCard, clickGuard, guardCautions },
}: {
  settings: Settings;
}): JSX.Element {
  return (
    <section class="result" aria-labelledby="warnings-title">
      <h2 id="warnings-title">{t('options.warnings')}</h2>
      <fieldset>
        <legend>{t('options.card.title')}</legend>
        {(['warnings', 'all', 'never'] as const).map((choice) => (
          <label key={choice} class="check">
            <input
              type="radio"
              name="card"
              value={choice}
              checked={choice === hoverCard}
              onChange={() => void changeSettings({ kind: 'set', preferences: { hoverCard: choice } })}
            />
            {t(`options.card.${choice}`)}
          </label>
        ))}
      </fieldset>
      <label class="check">
        <input
          id="guard"
          type="checkbox"
          checked={clickGuard}
          onChange={({ currentTarget }) =>
            void changeSettings({ kind: 'set', preferences: { clickGuard: currentTarget.checked } })
          }
        />
        {t('options.guard')}
      </label>
      <label class="check">
        <input
          id="guard-cautions"
          type="checkbox"
          aria-describedby="guard-cautions-about"
          checked={clickGuard && guardCautions}
          disabled={!clickGuard}
          onChange={({ currentTarget }) =>
            void changeSettings({ kind: 'set', preferences: { guardCautions: currentTarget.checked } })
          }
        />
        {t('options.guard-cautions')}
      </label>
      <p class="muted" id="guard-cautions-about">
        {t('options.guard-cautions-about')}
      </p>
    </section>
  );
}

export function Options(): JSX.Element | null {
  const profile = useProfile();
  if (!profile) return null;
  return (
    <>
      <Masthead title={t('options.title')}>
        <a href="/inspector.html">{t('inspector.title')}</a>
      </Masthead>
      <main class="tool">
        {profile.isLocked && (
          <p class="notice" role="alert">
            {t('options.newer')}
          </p>
        )}
        <fieldset class="settings" disabled={profile.isLocked}>
          <Warnings settings={profile.settings} />
          <SiteListSection purpose="protected" profile={profile} />
          <HistoryChoices profile={profile} />
          <SiteListSection purpose="trusted" profile={profile} />
          <SiteListSection purpose="paused" profile={profile} />
        </fieldset>
        <Backup profile={profile} />
      </main>
    </>
  );
}
