import { sameOwner } from '../../knowledge/brands';
import { mailSitesAt, recipientsOf, shownRecipients } from '../../claims/mail';
import { isRelayed } from '../../claims/sender';
import { isOwnSite } from '../../unwrap/hop';
import type { LinkEvidence } from '../evidence';
import type { Found, Imitation } from '../finding';

/** A `mailto:` link whose text shows an address at one site, and which writes to another. */
export function mailMismatch({
  link,
  last,
  page,
  knowledge,
}: LinkEvidence): Found<'mail-mismatch', Imitation & { recipient: string }> {
  const { url } = last.address;
  if (url.protocol !== 'mailto:' || !link.text) return null;
  const shown = mailSitesAt(shownRecipients(link.text), knowledge);
  const other = mailSitesAt(recipientsOf(url), knowledge).find(
    (real) => !shown.some((named) => named.id === real.id || sameOwner(named.brand, real.brand)),
  );
  if (!shown[0] || !other || isRelayed(link, other)) return null;
  // A site that changed its name often keeps the old one in the text.
  const level = isOwnSite(other, page) && !shown[0].brand ? 'note' : 'caution';
  return { id: 'mail-mismatch', level, part: 'path', imitates: shown[0].id, recipient: other.id };
}
