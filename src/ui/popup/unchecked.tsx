import type { JSX } from 'preact';
import browser from 'webextension-polyfill';
import { t } from '../../platform/i18n';
import { LevelIcon } from '../controls/level';

export type Obstacle =
  'damaged' | 'paused' | 'failed' | 'no-access' | 'closed-page' | 'pdf' | 'busy' | 'waiting';

export const HOSTS = { origins: ['<all_urls>'] };

/** Says that the links were not checked, and why. That is not the same as finding nothing. */
export function Unchecked({ obstacle }: { obstacle: Obstacle }): JSX.Element {
  return (
    <div class="unchecked-notice" role="status">
      <LevelIcon status="unchecked" labelled={false} />
      <p>
        <strong>{t('unchecked.title')}</strong> {t(`unchecked.${obstacle}`)}
      </p>
      {obstacle === 'no-access' && (
        <button
          type="button"
          class="small"
          onClick={() => void browser.permissions.request(HOSTS).finally(() => window.close())}
        >
          {t('unchecked.allow')}
        </button>
      )}
    </div>
  );
}
