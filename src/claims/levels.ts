// The warning level for a link that doesn't go where its text says. docs/findings.md has this as a table.
import { isMoneyOrGovernment, sameOwner } from '../knowledge/brands';
import { looksLikeTracker } from '../knowledge/services/trackers';
import { SELF_HOSTED } from '../knowledge/self-hosted';
import type { Site } from '../knowledge/site';
import { isGovernment } from '../knowledge/suffixes';
import { destinationOf, type Hop, type Page } from '../unwrap/hop';
import { siteOf } from '../url/host';
import type { BrandCall } from './brand-call';
import type { Claim } from './addresses';
import { carries } from './compare';

/**
 * Whether the forwarder was added by the reader's mail gateway, or by a social network on its own pages, rather than by
 * whoever wrote the text.
 */
function isAddedForTheReader({ site }: Hop, page: Page | null): boolean {
  if (site?.forwarder === 'gateway') return true;
  // In webmail the sender chose the link, even if the webmail's company also runs the forwarder.
  const isWebmail = page?.url.hostname.startsWith('mail.');
  return !isWebmail && sameOwner(page?.site?.brand ?? null, site?.domainOwner ?? null);
}

export function isSensitive({ brand, signsIn, readsAs: { host } }: Claim): boolean {
  return brand ? signsIn || isMoneyOrGovernment(brand) : host.kind === 'domain' && isGovernment(host.suffix);
}

/**
 * Whether Whereto can't tell where a link ends. Senders run click trackers on their own hosts, so one that only looks like
 * a tracker counts. A thief gains by that no more than by a shortener, and the page that it lands on is still judged.
 */
export function isEndHidden(last: Hop, page: Page | null): boolean {
  const destination = destinationOf(last, page);
  return destination === 'hidden' || (destination !== 'own' && looksLikeTracker(last.address.url));
}

export function levelOfClaim(claim: Claim, last: Hop, page: Page | null): 'note' | 'caution' | 'danger' {
  const destination = destinationOf(last, page);
  const sensitive = isSensitive(claim);
  // One customer of a service is passed off as another, or as the service itself.
  if (last.site && siteOf(claim.readsAs.host) === siteOf(last.site.host)) return 'caution';
  // Many small sites send the address of their own sign-in through a listed tracker, but few in any other hidden way.
  const isAtStake =
    sensitive || (claim.signsIn && (destination === 'stranger' || last.site?.forwarder === 'shortener'));
  if (isEndHidden(last, page)) return isAtStake && !isAddedForTheReader(last, page) ? 'caution' : 'note';
  if (destination === 'stranger')
    return (sensitive || claim.brand !== null) && !claim.mayBeTopic ? 'danger' : 'caution';
  if (sensitive) return claim.bare && (destination === 'own' || claim.mayBeTopic) ? 'note' : 'caution';
  return claim.bare || looksLikeTracker(last.address.url) || carries(last, claim) ? 'note' : 'caution';
}

/** Whether a call to act in a brand's name warns on a link that ends at a stranger's site or hides its end. */
export function callWarns(
  { brand, name, call }: BrandCall,
  site: Site,
  last: Hop,
  page: Page | null,
  isHidden = destinationOf(last, page) === 'hidden',
): boolean {
  if (sameOwner(brand, site.brand) || site.service.closedTo === (brand.owner ?? brand.name)) return false;
  if (call === 'document' && site.service.documents && sameOwner(brand, site.domainOwner)) return false;
  if (isHidden) return (call !== 'collect' || isMoneyOrGovernment(brand)) && !isAddedForTheReader(last, page);
  const subdomain = site.host.kind === 'domain' ? site.host.subdomain : '';
  return !(site.standing === 'little-known' && SELF_HOSTED.get(name)?.subdomain.test(subdomain));
}
