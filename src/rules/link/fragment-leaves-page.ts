import { pageLoadedBy } from '../../url/address';
import type { LinkEvidence } from '../evidence';
import type { Found } from '../finding';

/** `#top` is resolved against the base like any other link, so under a `<base>` it loads another page. */
export function fragmentLeavesPage({ link, base, page }: LinkEvidence): Found<'fragment-leaves-page'> {
  if (!base || !page || base.url === page.url || !link.href.trimStart().startsWith('#')) return null;
  return pageLoadedBy(base.url) === pageLoadedBy(page.url)
    ? null
    : { id: 'fragment-leaves-page', level: 'note', part: 'all' };
}
