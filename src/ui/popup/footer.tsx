import { Pause, Play, ScanSearch, Settings } from 'lucide-preact';
import type { JSX } from 'preact';
import browser from 'webextension-polyfill';
import { t } from '../../platform/i18n';
import { changeSettings } from '../profile';
import { inspect } from './inspect';

export function Footer({ site, paused }: { site: string | undefined; paused: boolean }): JSX.Element {
  const PauseIcon = paused ? Play : Pause;
  return (
    <footer>
      <button type="button" class="link" onClick={() => inspect(null)}>
        <ScanSearch size={14} aria-hidden />
        {t('popup.inspect')}
      </button>
      {site !== undefined && (
        <button
          type="button"
          class="link"
          onClick={() =>
            void changeSettings({ kind: paused ? 'remove' : 'add', list: 'pausedSites', sites: [site] })
          }
        >
          <PauseIcon size={14} aria-hidden />
          {t(paused ? 'popup.resume' : 'popup.pause')}
        </button>
      )}
      <button
        type="button"
        class="link"
        onClick={() => void browser.runtime.openOptionsPage().then(() => window.close())}
      >
        <Settings size={14} aria-hidden />
        {t('options.title')}
      </button>
    </footer>
  );
}
