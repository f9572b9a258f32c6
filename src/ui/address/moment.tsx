import type { JSX } from 'preact';
import { t } from '../../platform/i18n';
import { expiryOf } from '../../url/expiry';

const MINUTES = { year: 525_960, month: 43_830, day: 1440, hour: 60, minute: 1 } as const;

/** A time in UTC, and how long ago or how far ahead that is. */
export function momentOf(date: Date): string {
  const minutes = (date.getTime() - Date.now()) / 60_000;
  const units = Object.keys(MINUTES) as (keyof typeof MINUTES)[];
  const unit = units.find((one) => Math.abs(minutes) >= 2 * MINUTES[one]) ?? 'minute';
  return t('value.moment', {
    time: date.toISOString().replace(/T(.{8}).*/, ' $1'),
    distance: new Intl.RelativeTimeFormat(t('language')).format(Math.round(minutes / MINUTES[unit]), unit),
  });
}

/** Says when a signed link expires, or that it has. */
export function ExpiryLine({ url }: { url: URL | null }): JSX.Element | null {
  const expiry = url && expiryOf(url);
  if (!expiry) return null;
  const { service, start, end } = expiry;
  const isEarly = start !== undefined && start.getTime() > Date.now();
  const key = isEarly ? 'starts' : end.getTime() < Date.now() ? 'expired' : 'expires';
  return (
    <p class="notice expiry">{t(`value.${key}`, { service, moment: momentOf(isEarly ? start : end) })}</p>
  );
}
