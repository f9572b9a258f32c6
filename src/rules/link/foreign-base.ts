import type { LinkEvidence } from '../evidence';
import type { Found } from '../finding';

/** A relative link that a `<base>` sends to another site. */
export function foreignBase({
  base,
  page,
  link,
  hops: [first],
}: LinkEvidence): Found<'foreign-base', { base: string }> {
  if (!base?.site || !page?.site || base.site.id === page.site.id || first?.site?.id !== base.site.id)
    return null;
  if (/^\s*(?:[a-z][a-z\d+.-]*:)?[/\\]{2}/i.test(link.href)) return null;
  return { id: 'foreign-base', level: 'note', part: 'all', base: base.site.id };
}
