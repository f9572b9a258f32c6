import { domainFor } from '../../knowledge/brands';
import type { Site } from '../../knowledge/site';
import { mailSitesAt, recipientsOf } from '../../claims/mail';
import { hasFailed, isFromList, sitesBehind } from '../../claims/relayed';
import { falselyClaimed } from '../../claims/sender';
import { isOwnSite } from '../../unwrap/hop';
import { firstLabel } from '../../url/host';
import type { Link } from '../../url/link';
import type { LinkEvidence } from '../evidence';
import type { Found } from '../finding';

/** A firm's Exchange server signs its notices with its maker's name. `firm.onmicrosoft.com` serves `firm.example`. */
function isOwnServer({ href, text, inMail }: Link, { id }: Site): boolean {
  return (
    text === 'Microsoft Outlook' &&
    /^mailto:(?:postmaster|mailer-daemon|microsoftexchange[\da-f]{32})@/i.test(href) &&
    inMail?.recipients.map(firstLabel).includes(firstLabel(id)) === true &&
    !hasFailed(inMail)
  );
}

/** A sender's name, or all the text of a `mailto:` link, claims a brand, and the address is not the brand's. */
export function falseSender({
  link,
  last,
  page,
  knowledge,
}: LinkEvidence): Found<'false-sender', { brand: string; imitates: string | undefined; recipient: string }> {
  const { url } = last.address;
  if (url.protocol !== 'mailto:' || !link.text) return null;
  const [site] = mailSitesAt(recipientsOf(url), knowledge);
  if (!site && link.role !== 'sender') return null;
  if (site && (isFromList(link, site, knowledge) || isOwnServer(link, site) || isOwnSite(site, page)))
    return null;
  const sites = site ? sitesBehind(link, site, knowledge) : [];
  const brand = falselyClaimed(link, sites, knowledge);
  // A person's page may label their address "Gmail".
  if (!brand || (!link.role && site?.id.startsWith(`${link.text.trim().toLowerCase()}.`))) return null;
  return {
    id: 'false-sender',
    level: 'caution',
    part: 'path',
    variant: site ? 'default' : 'no-address',
    brand: brand.name,
    imitates: domainFor(brand, ''),
    recipient: sites[0]?.id ?? '',
  };
}
