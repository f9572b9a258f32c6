import { domainFor } from '../../knowledge/brands';
import { mailSitesAt, recipientsOf } from '../../claims/mail';
import { falselyClaimed, isRelayed } from '../../claims/sender';
import { isOwnSite } from '../../unwrap/hop';
import type { LinkEvidence } from '../evidence';
import type { Found } from '../finding';

/** A sender's name, or all the text of a `mailto:` link, claims a brand, and the address is not the brand's. */
export function falseSender({
  link,
  last,
  page,
  knowledge,
}: LinkEvidence): Found<'false-sender', { brand: string; imitates: string | undefined; recipient: string }> {
  const { url } = last.address;
  // Text that shows an email address is left to `mailMismatch`.
  if (url.protocol !== 'mailto:' || !link.text || link.text.includes('@')) return null;
  if (link.role === 'sender' && link.inMail?.isFromOwnServer) return null;
  const [site] = mailSitesAt(recipientsOf(url), knowledge);
  if (site ? isRelayed(link, site) || isOwnSite(site, page) : link.role !== 'sender') return null;
  const brand = falselyClaimed(link.text, site, knowledge);
  // A person's page may label their address "Gmail".
  if (!brand || (!link.role && site?.id.startsWith(`${link.text.trim().toLowerCase()}.`))) return null;
  return {
    id: 'false-sender',
    level: 'caution',
    part: 'path',
    variant: site ? 'default' : 'no-address',
    brand: brand.name,
    imitates: domainFor(brand, ''),
    recipient: site?.id ?? '',
  };
}
