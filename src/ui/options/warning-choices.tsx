import type { JSX } from 'preact';
import { t } from '../../platform/i18n';
import { guardLocks } from '../../platform/in-force';
import type { Profile } from '../../platform/profile';
import { changeSettings } from '../profile';
import { SetBy } from './policy';

export function WarningChoices({ profile: { settings, policy } }: { profile: Profile }): JSX.Element {
  const { hoverCard, clickGuard, guardCautions } = settings;
  const locks = guardLocks(policy);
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
          disabled={locks.guard}
          onChange={({ currentTarget }) =>
            void changeSettings({ kind: 'set', preferences: { clickGuard: currentTarget.checked } })
          }
        />
        <span>
          {t('options.guard')} {locks.guard && <SetBy policy={policy} />}
        </span>
      </label>
      <label class="check">
        <input
          id="guard-cautions"
          type="checkbox"
          aria-describedby="guard-cautions-about"
          checked={clickGuard && guardCautions}
          disabled={!clickGuard || locks.cautions}
          onChange={({ currentTarget }) =>
            void changeSettings({ kind: 'set', preferences: { guardCautions: currentTarget.checked } })
          }
        />
        <span>
          {t('options.guard-cautions')} {locks.cautions && <SetBy policy={policy} />}
        </span>
      </label>
      <p class="muted" id="guard-cautions-about">
        {t('options.guard-cautions-about')}
      </p>
      {!policy.allowOpenAnyway && (
        <p>
          {t('policy.no-open-anyway')} <SetBy policy={policy} />
        </p>
      )}
    </section>
  );
}
