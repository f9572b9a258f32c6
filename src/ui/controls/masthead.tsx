import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../platform/i18n';
import '../../../assets/styles/page.css';

/** The top of a full-tab page. */
export function Masthead({ title, children }: { title: string; children?: ComponentChildren }): JSX.Element {
  return (
    <header>
      <img src="/icons/96.png" alt="" width={32} height={32} />
      <h1>
        {t('name')} <span class="muted">{title}</span>
      </h1>
      {children}
    </header>
  );
}
