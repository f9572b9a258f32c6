import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../platform/i18n';
import { forDisplay } from '../../verdict/sentences';
import type { Finding } from '../../verdict/verdict';
import type { OnTrust } from '../address/trust';
import { goToRealSite, leave } from './hand-over';

interface Props {
  readonly tabId: number;
  /** The warnings about the page, the worst first. */
  readonly warnings: readonly Finding[];
  readonly onTrust: OnTrust;
}

/** The button that had focus has gone, and this one takes its place. */
const takeFocus = (button: HTMLElement | null): void =>
  void (document.activeElement === document.body && button?.focus());

/** What to do about a page that warns. Leaving comes first, and trust has to be confirmed. */
export function PageChoices({ tabId, warnings, onTrust }: Props): JSX.Element | null {
  const [step, setStep] = useState<'first' | 'confirming' | 'cancelled'>('first');
  if (warnings.length === 0) return null;
  const realSite = warnings.find((warning) => warning.realSite)?.realSite;
  const entry = warnings.find(({ trust }) => trust)?.trust;
  const site = forDisplay(entry ?? '');
  if (step === 'confirming' && entry && onTrust)
    return (
      <div key="confirm" class="page-choices" role="group" aria-labelledby="trust-question">
        <p id="trust-question">{t('trust.question', { site })}</p>
        <button ref={takeFocus} type="button" class="primary" onClick={() => setStep('cancelled')}>
          {t('trust.cancel')}
        </button>
        <button
          type="button"
          class="link"
          onClick={({ detail }) => {
            // The second click of a double click on "Trust" must not count as confirmation.
            if (detail > 1) return;
            setStep('first');
            onTrust(entry);
          }}
        >
          {t('trust.confirm')}
        </button>
      </div>
    );
  return (
    <div key="choose" class="page-choices">
      <button
        ref={step === 'cancelled' ? takeFocus : null}
        type="button"
        class="primary"
        onClick={() => void leave(tabId)}
      >
        {t('guard.leave')}
      </button>
      {realSite && (
        <button type="button" onClick={() => void goToRealSite(tabId, realSite)}>
          {t('guard.real', { realSite })}
        </button>
      )}
      {entry && onTrust && (
        <button type="button" class="link" onClick={() => setStep('confirming')}>
          {t('trust.add', { site })}
        </button>
      )}
    </div>
  );
}
