import { Flag, Pause, Play, ScanSearch, Settings } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { t } from '../../platform/i18n';
import type { Policy } from '../../platform/policy';
import type { Link } from '../../url/link';
import { forDisplay } from '../../verdict/sentences';
import { editList } from '../profile';
import { inspect } from './hand-over';

interface Props {
  readonly tabId: number;
  readonly page: Link | null;
  /** What a pause covers here, which is what trust would. */
  readonly site: string | undefined;
  readonly paused: boolean;
  readonly policy: Policy;
  /** Undefined if the tab has no address to report. */
  readonly onReport: (() => void) | undefined;
}

function lockedBy({ allowTrust, allowPause }: Policy): 'trust' | 'pause' | 'both' | null {
  if (allowTrust) return allowPause ? null : 'pause';
  return allowPause ? 'trust' : 'both';
}

export function Footer({ tabId, page, site, paused, policy, onReport }: Props): JSX.Element {
  const PauseIcon = paused ? Play : Pause;
  const [refusal, setRefusal] = useState('');
  const pauseLabel = t(paused ? 'popup.resume' : 'popup.pause', { site: forDisplay(site ?? '') });
  const locked = lockedBy(policy);
  return (
    <footer>
      {locked && <p class="muted managed">{t(`popup.locked.${locked}`)}</p>}
      {refusal && (
        <p class="problem" role="alert">
          {refusal}
        </p>
      )}
      <button type="button" class="link" onClick={() => void inspect(tabId, page)}>
        <ScanSearch size={14} aria-hidden />
        {t('guard.inspect')}
      </button>
      {policy.reportAddress && onReport && (
        <button
          type="button"
          class="link"
          title={t('popup.report-to', { address: policy.reportAddress })}
          onClick={onReport}
        >
          <Flag size={14} aria-hidden />
          {t('guard.report')}
        </button>
      )}
      {policy.allowPause && site !== undefined && (
        <button
          type="button"
          class="link"
          onClick={() => void editList(paused ? 'remove' : 'add', 'pausedSites', [site]).then(setRefusal)}
        >
          <PauseIcon size={14} aria-hidden />
          <span class="pause" title={pauseLabel}>
            {pauseLabel}
          </span>
        </button>
      )}
      <button
        type="button"
        class="link"
        title={t('options.title')}
        onClick={() => void browser.runtime.openOptionsPage().then(() => window.close())}
      >
        <Settings size={14} aria-hidden />
        <span class="unseen">{t('options.title')}</span>
      </button>
    </footer>
  );
}
