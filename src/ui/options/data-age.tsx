import type { JSX } from 'preact';
import { t } from '../../platform/i18n';

const MOST_MONTHS = 6;

/** Says how recent Whereto's data is. `month` is written as `2025-07`. */
export function DataAge({ month }: { month: string }): JSX.Element {
  const start = new Date(month);
  const stale = Date.UTC(start.getUTCFullYear(), start.getUTCMonth() + 1 + MOST_MONTHS);
  const name = start.toLocaleDateString(t('language'), { year: 'numeric', month: 'long', timeZone: 'UTC' });
  return (
    <section class="result" id="data">
      <p class="muted">{t('data.month', { month: name })}</p>
      {Date.now() >= stale && <p class="notice">{t('data.old')}</p>}
    </section>
  );
}
