import { forDisplay, type Translate } from '../verdict/sentences';
import { MOST_LINKS, MOST_MEGABYTES, type Place, type Unread } from './found';

export function whyNotRead(cause: Unread['unread'], translate: Translate): string {
  return translate(`input.${cause}`, { links: MOST_LINKS.toLocaleString(), megabytes: MOST_MEGABYTES });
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
