import { sameOwner } from '../../knowledge/brands';
import { isStranger } from '../../knowledge/site';
import { siteOf } from '../../url/host';
import type { Hop, Page } from '../../unwrap/hop';
import type { LinkEvidence } from '../evidence';
import type { Found, Imitation } from '../finding';

/** Search engines, social networks and document editors wrap every link on their own pages. */
function belongsOn(page: Page, { site, wrapper }: Hop): boolean {
  if (!page.site || !site) return false;
  const { domainOwner } = page.site;
  if (wrapper?.owner !== undefined && [domainOwner?.owner, domainOwner?.name].includes(wrapper.owner))
    return true;
  return (
    page.proxy?.wrapper === wrapper ||
    siteOf(page.site.host) === siteOf(site.host) ||
    sameOwner(domainOwner, site.domainOwner)
  );
}

/** A brand's redirector in front of a site that nobody vouches for. */
export function borrowedName({
  link,
  hops,
  last,
  page,
  textNamesDestination,
}: LinkEvidence): Found<'borrowed-name', Imitation> {
  if (hops.length < 2 || !last.site || !isStranger(last.site) || textNamesDestination || link.role === 'page')
    return null;
  if (last.site.service.closedTo) return null;
  if (page && last.site.id === (page.proxy ?? page).site?.id) return null;
  const redirector = hops.find(
    (hop) =>
      hop.wrapper?.kind === 'redirector' &&
      (hop.site?.domainOwner ?? hop.wrapper.owner ?? hop.site?.standing === 'established') &&
      !(page && belongsOn(page, hop)),
  );
  if (!redirector?.site) return null;
  const { host } = redirector.site;
  const imitates = host.kind === 'domain' && host.privateSuffix ? host.suffix : siteOf(host);
  return { id: 'borrowed-name', level: 'caution', part: 'host', imitates };
}
