import { sameOwner } from '../../knowledge/brands';
import type { Site } from '../../knowledge/site';
import { hasOpenMailboxes, mailSitesAt, recipientsOf, shownRecipients } from '../../claims/mail';
import { isFromList, sitesBehind, VIA } from '../../claims/relayed';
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
  const isShown = (real: Site): boolean =>
    shown.some((named) => named.id === real.id || sameOwner(named.brand, real.brand));
  const other = mailSitesAt(recipientsOf(url), knowledge).find(
    (site) => !sitesBehind(link, site, knowledge).some(isShown),
  );
  if (!shown[0] || !other || isFromList(link, other, knowledge)) return null;
  // A well-known service writes so whose file or bill it sends.
  if (
    link.role === 'sender' &&
    VIA.test(link.text) &&
    other.brand &&
    !shown[0].brand &&
    !hasOpenMailboxes(other, knowledge)
  )
    return null;
  // A site that changed its name often keeps the old one in the text.
  const level = isOwnSite(other, page) && !shown[0].brand ? 'note' : 'caution';
  return {
    id: 'mail-mismatch',
    level,
    part: 'path',
    variant: link.role === 'sender' ? 'sender' : 'default',
    imitates: shown[0].id,
    recipient: other.id,
  };
}
