// An email address is no link, but a text may ask its reader to write to a false one.
import type { Link } from '../url/link';
import { isBareAddress } from './addresses';
import { refang } from './clean';

const LABEL = String.raw`[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\d-]{1,63}`;
/** After a colon in the same word, what stands before the at sign may be a password, as in `me:secret@db.example`. */
const EMAIL_ADDRESS = new RegExp(
  String.raw`(?<![\w.+-])(?<!:[^\s"<]{0,100})[a-zA-Z\d][\w.+-]{0,63}@(${LABEL}(?:\.${LABEL}){1,8})`,
  'gu',
);

export function* emailAddressesIn(text: string): Generator<Link> {
  if (!/@|[[(]at[\])]/i.test(text)) return;
  for (const [address, domain = ''] of refang(text).matchAll(EMAIL_ADDRESS))
    if (isBareAddress(domain, true)) yield { href: `mailto:${address}` };
}
