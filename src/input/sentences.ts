import { forDisplay, type Translate } from '../verdict/sentences';
import type { Place, Unread } from './found';
import { LIMITS, type Limit } from './limits';

export function whyNotRead(cause: Unread['unread'], translate: Translate): string {
  if (!(cause in LIMITS)) return translate(`input.${cause}`);
  return translate(`input.limit.${cause}`, { most: LIMITS[cause as Limit].toLocaleString() });
}

export function sentenceOn({ unread, files }: Unread, translate: Translate): string {
  const reason = whyNotRead(unread, translate);
  return files.length > 0
    ? translate('input.unread', { name: files.map(forDisplay).join(' › '), reason })
    : reason;
}

export function nameOfPlace({ files, line, field }: Place, translate: Translate): string {
  const within = field ? translate(`place.${field}`) : translate('place.line', { line: line ?? 1 });
  return [...files.map(forDisplay), within].join(' › ');
}
