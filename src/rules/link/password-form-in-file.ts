import type { LinkEvidence } from '../evidence';
import type { Found } from '../finding';

/** A password form in a file. Attackers send sign-in pages as files because a file has no URL to expose the fake. */
export function passwordFormInFile({ link }: LinkEvidence): Found<'password-form-in-file'> {
  return link.role === 'password-form' && link.isInFile
    ? { id: 'password-form-in-file', level: 'caution', part: 'all' }
    : null;
}
