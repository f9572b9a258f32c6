import { isStranger } from '../../knowledge/site';
import { isOwnSite } from '../../unwrap/hop';
import { decodeBase64Start } from '../../url/base64';
import { emailsIn } from '../../url/email';
import type { HopEvidence } from '../evidence';
import type { Found } from '../finding';

/** Whether a value starts with an email address. The userinfo of a carried URL has a colon or a slash in front. */
function holdsEmail(part: string): boolean {
  const text = part.replace(/%(?:25)*40/g, '@').replace(/%7c|%3d/gi, '=');
  return emailsIn(text).some(({ index }) => /[?=|,;&#]/.test(text.charAt(index - 1)));
}

/** Enough digits for an address of 8 to 150 characters. */
const BASE64_LENGTH = { least: 11, most: 200 };

/** Whether a value starts with an email address in base64. */
function holdsEncodedEmail(part: string): boolean {
  return part
    .split(/[?#=&]/)
    .some(
      (value) =>
        value.length >= BASE64_LENGTH.least &&
        holdsEmail(`=${decodeBase64Start(value.slice(0, BASE64_LENGTH.most))}`),
    );
}

/**
 * An email address in the query or fragment. It is a caution on public file storage, which has no user accounts, so the
 * address can only serve to pre-fill a fake sign-in form.
 */
export function emailInLink({ address: { url }, site, page, role }: HopEvidence): Found<'email-in-link'> {
  if (url.protocol === 'mailto:') return null;
  const isStored =
    site?.service.servesOnly === 'files' && isStranger(site) && (role === 'page' || !isOwnSite(site, page));
  const holds = (part: string): boolean => holdsEmail(part) || (isStored && holdsEncodedEmail(part));
  const part = holds(url.search) ? 'query' : holds(url.hash) ? 'fragment' : null;
  return (
    part && {
      id: 'email-in-link',
      part,
      ...(isStored ? { level: 'caution', variant: 'storage' } : { level: 'note' }),
    }
  );
}
