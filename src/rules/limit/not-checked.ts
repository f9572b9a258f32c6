import type { Link } from '../../url/link';
import { readScheme, schemeOf } from '../../url/scheme';
import type { HopEvidence } from '../evidence';
import type { Found } from '../finding';

/** Whereto couldn't check the link, which is not the same as finding nothing wrong. */
export function notChecked(variant: 'damaged' | 'scheme' | 'encoding'): NonNullable<Found<'not-checked'>> {
  return { id: 'not-checked', level: 'note', part: 'all', variant };
}

/** Only the app that a scheme belongs to knows where its links go. */
export function unknownScheme({ address: { url }, site, wrapper }: HopEvidence): Found<'not-checked'> {
  return !site && !wrapper && readScheme(schemeOf(url)).name === 'other' ? notChecked('scheme') : null;
}

/** A byte of the address could not be decoded, so nobody can tell which character it was. */
export function undecoded({ href }: Link): Found<'not-checked'> {
  return href.includes('\ufffd') ? notChecked('encoding') : null;
}
