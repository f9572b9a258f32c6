import type { Authentication } from '../url/link';
import { forDisplay, listOf, type Translate } from '../verdict/sentences';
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

export function nameOfPlace({ files, line, page, field }: Place, translate: Translate): string {
  const within = [
    page && translate('place.page', { page }),
    field ? translate(`place.${field}`) : !page && translate('place.line', { line: line ?? 1 }),
  ];
  // An attachment's own row shows its name.
  const outside = field === 'name' ? files.slice(0, -1) : files;
  return [...outside.map(forDisplay), ...within].filter(Boolean).join(' › ');
}

/** Says what a server found of a mail's origin, and that it is only that server's word. */
export function sentenceOnOrigin(authentication: Authentication | null, translate: Translate): string {
  if (!authentication) return translate('mail.no-checks');
  const { server, spf, dkim, dmarc } = authentication;
  const results = Object.entries({ SPF: spf, DKIM: dkim, DMARC: dmarc }).map(
    ([check, stated]) => `${check} ${stated.join('/') || translate('mail.not-stated')}`,
  );
  return translate(server ? 'mail.checks' : 'mail.checks-unnamed', {
    server,
    results: listOf(results, translate),
  });
}
