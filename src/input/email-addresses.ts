// An email address is no link, but a text may ask its reader to write to a false one.
import { emailsIn } from '../url/email';
import type { Link } from '../url/link';
import { isBareAddress } from './addresses';
import { refang } from './clean';

/** After one of these marks in the same word, the name may be a password, as in `me:secret@db.example`. */
const BEFORE_PASSWORD = /[:/%][^\s"]*$/;
const LONGEST_FRONT = 100;

export function* emailAddressesIn(written: string): Generator<Link> {
  if (!/@|[[(]at[\])]/i.test(written)) return;
  const text = refang(written);
  for (const { 1: name, 2: domain = '', index } of emailsIn(text)) {
    const isHidden = BEFORE_PASSWORD.test(text.slice(Math.max(0, index - LONGEST_FRONT), index));
    if (isBareAddress(domain, true)) yield { href: `mailto:${isHidden ? '***' : name}@${domain}` };
  }
}
