import { isStranger } from '../../knowledge/site';
import { siteOf } from '../../url/host';
import type { LinkEvidence } from '../evidence';
import type { Found, Imitation } from '../finding';
import { hiderOf } from '../../unwrap/hop';

/** The text names one site, and the link goes to another. */
export function textMismatch({ falseClaim, last }: LinkEvidence): Found<'text-mismatch', Imitation> {
  if (!falseClaim || !last.site || hiderOf(last)) return null;
  const { readsAs } = falseClaim;
  const underItsOwnRoof = siteOf(readsAs.host) === siteOf(last.site.host);
  const level = readsAs.brand && isStranger(last.site) && !underItsOwnRoof ? 'danger' : 'caution';
  return {
    id: 'text-mismatch',
    level,
    part: 'host',
    imitates: underItsOwnRoof ? readsAs.host.hostname : readsAs.id,
  };
}
