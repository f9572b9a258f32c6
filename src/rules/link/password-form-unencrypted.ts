import type { LinkEvidence } from '../evidence';
import type { Found } from '../finding';

export function passwordFormUnencrypted({
  link,
  hops: [first],
}: LinkEvidence): Found<'password-form-unencrypted'> {
  if (
    link.role !== 'password-form' ||
    first?.address.url.protocol !== 'http:' ||
    first.site?.standing === 'local'
  )
    return null;
  // An onion service encrypts by itself.
  if (first.address.url.hostname.endsWith('.onion')) return null;
  return { id: 'password-form-unencrypted', level: 'caution', part: 'scheme' };
}
