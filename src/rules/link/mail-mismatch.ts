import { sameOwner } from '../../knowledge/brands';
import type { Site } from '../../knowledge/site';
import { recipientsOf, shownRecipients } from '../../claims/mail';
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
  const sitesAt = (urls: URL[]): Site[] => urls.flatMap((one) => knowledge.siteAt(one) ?? []);
  const shown = sitesAt(shownRecipients(link.text));
  const other = sitesAt(recipientsOf(url)).find(
    (real) => !shown.some((named) => named.id === real.id || sameOwner(named.brand, real.brand)),
  );
  if (!shown[0] || !other) return null;
  // A site that changed its name often keeps the old one in the text.
  const level = isOwnSite(other, page) && !shown[0].brand ? 'note' : 'caution';
  return { id: 'mail-mismatch', level, part: 'path', imitates: shown[0].id, recipient: other.id };
}
