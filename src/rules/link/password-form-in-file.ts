import type { LinkEvidence } from '../evidence';
import type { Found } from '../finding';

/** A sign-in page that comes as a file has no address that could give it away, which is why thieves send one. */
export function passwordFormInFile({ link }: LinkEvidence): Found<'password-form-in-file'> {
  return link.role === 'password-form' && link.isInFile
    ? { id: 'password-form-in-file', level: 'caution', part: 'all' }
    : null;
}
