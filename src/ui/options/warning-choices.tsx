import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../platform/i18n';
import { guardLocks } from '../../platform/in-force';
import type { Profile } from '../../platform/profile';
import type { Change } from '../../platform/settings';
import { Checkbox } from '../controls/checkbox';
import { SetBy } from '../controls/set-by';
import { usePermission } from '../permission';
import { changeSettings } from '../profile';

export function WarningChoices({ profile: { settings, policy } }: { profile: Profile }): JSX.Element {
  const { hoverCard, showsEnd, clickGuard, guardCautions } = settings;
  const [refusal, setRefusal] = useState({ text: '' });
  // Drawing again puts a box that was refused back as it was.
  const set = (preferences: Extract<Change, { kind: 'set' }>['preferences']): void =>
    void changeSettings({ kind: 'set', preferences }).then(
      (text) => text + refusal.text && setRefusal({ text }),
    );
  const [seesRedirects, toggleRedirects] = usePermission('webRequest');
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
              onChange={() => set({ hoverCard: choice })}
            />
            {t(`options.card.${choice}`)}
          </label>
        ))}
      </fieldset>
      <Checkbox
        label={t('options.shows-end')}
        checked={showsEnd}
        onChange={(checked) => set({ showsEnd: checked })}
      />
      <label class="check">
        <input
          id="guard"
          type="checkbox"
          checked={clickGuard}
          disabled={locks.guard}
          onChange={({ currentTarget }) => set({ clickGuard: currentTarget.checked })}
        />
        <span>
          {t('options.guard')} {locks.guard && <SetBy />}
        </span>
      </label>
      <label class="check">
        <input
          id="guard-cautions"
          type="checkbox"
          aria-describedby="guard-cautions-about"
          checked={clickGuard && guardCautions}
          disabled={!clickGuard || locks.cautions}
          onChange={({ currentTarget }) => set({ guardCautions: currentTarget.checked })}
        />
        <span>
          {t('options.guard-cautions')} {locks.cautions && <SetBy />}
        </span>
      </label>
      <p class="muted" id="guard-cautions-about">
        {t('options.guard-cautions-about')}
      </p>
      {!policy.allowOpenAnyway && (
        <p>
          {t('policy.no-open-anyway')} <SetBy />
        </p>
      )}
      <label class="check">
        <input
          id="redirects"
          type="checkbox"
          checked={seesRedirects}
          onClick={(event) => {
            // The person may still refuse in the browser's own prompt.
            event.preventDefault();
            toggleRedirects();
          }}
        />
        {t('options.redirects')}
      </label>
      <p class="problem" role="alert">
        {refusal.text}
      </p>
    </section>
  );
}
