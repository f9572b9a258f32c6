import type { HopEvidence } from '../evidence';
import type { Found } from '../finding';

/** Not the userinfo of a carried URL, which has a colon or a slash in front. */
const EMAIL = /(?:^[?#]|[=|,;]|%7c|%3d)[\w.+-]{1,64}(?:@|%(?:25)*40)[a-z\d-]{1,63}\.[a-z]/i;

export function emailInLink({ address: { url } }: HopEvidence): Found<'email-in-link'> {
  if (!/[?#]/.test(url.href) || url.protocol === 'mailto:') return null;
  const part = EMAIL.test(url.search) ? 'query' : EMAIL.test(url.hash) ? 'fragment' : null;
  return part && { id: 'email-in-link', level: 'note', part };
}
