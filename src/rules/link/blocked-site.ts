import { publisherAt } from '../../knowledge/services/publishers';
import type { Hop } from '../../unwrap/hop';
import { namesAbove } from '../../url/host';
import type { Found } from '../finding';

/** The policy's list has the host, a domain above it, or this customer or link of a shared host. */
export function blockedSite(
  { site, address: { url } }: Hop,
  blocked: ReadonlySet<string>,
): Found<'blocked-site'> {
  if (!site) return null;
  const entries = [publisherAt(site, url), ...namesAbove(site.host)];
  return entries.some((entry) => blocked.has(entry))
    ? { id: 'blocked-site', level: 'danger', part: 'host' }
    : null;
}
