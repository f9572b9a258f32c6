import type { JSX } from 'preact';
import { t } from '../../platform/i18n';
import { forDisplay } from '../../verdict/sentences';
import type { Finding } from '../../verdict/verdict';
import type { OnTrust } from '../address/trust';
import { goTo, leave } from './hand-over';

interface Props {
  readonly tabId: number;
  /** The warnings about the page, the worst first. */
  readonly warnings: readonly Finding[];
  readonly onTrust: OnTrust;
}

/** What to do about a page that warns. Leaving comes first, and trust has to be confirmed. */
export function PageChoices({ tabId, warnings, onTrust }: Props): JSX.Element | null {
  if (warnings.length === 0) return null;
  const realSite = warnings.find((warning) => warning.realSite)?.realSite;
  const entry = warnings.find(({ trust }) => trust)?.trust;
  return (
    <div class="page-choices">
      <button type="button" class="primary" onClick={() => void leave(tabId)}>
        {t('guard.leave')}
      </button>
      {realSite && (
        <button type="button" onClick={() => void goTo(tabId, `https://${realSite}/`)}>
          {t('guard.real', { realSite })}
        </button>
      )}
      {entry && onTrust && (
        <button type="button" class="link" onClick={() => onTrust(entry, true)}>
          {t('trust.add', { site: forDisplay(entry) })}
        </button>
      )}
    </div>
  );
}
