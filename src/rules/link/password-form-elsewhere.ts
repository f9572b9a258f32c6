import { sameOwner } from '../../knowledge/brands';
import type { LinkEvidence } from '../evidence';
import type { Found } from '../finding';

export function passwordFormElsewhere({
  link,
  last: { site },
  page,
}: LinkEvidence): Found<'password-form-elsewhere'> {
  if (link.role !== 'password-form' || !site || !page?.site) return null;
  if (site.id === page.site.id || sameOwner(site.brand, page.site.brand)) return null;
  return { id: 'password-form-elsewhere', level: 'note', part: 'host' };
}
