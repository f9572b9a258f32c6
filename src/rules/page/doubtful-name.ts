import type { PageEvidence } from '../evidence';
import type { Found } from '../finding';

/** Fewer than one in a hundred honest little-known sites reach these scores. Honest names on free hosting score higher. */
const LEAST_SCORE = { registered: -2.35, open: -1.5 };

/** A secret is asked for on a site whose name is somewhat like those of reported scams. */
export function doubtfulName({
  site: { host, standing },
  score,
  asks,
}: PageEvidence): Found<'doubtful-name'> {
  // Nobody can register under `.test` or an intranet's suffix.
  const isPublic = host.kind === 'domain' && host.listedSuffix;
  const least = LEAST_SCORE[standing === 'open' ? 'open' : 'registered'];
  return asks && isPublic && score >= least && score < 0
    ? { id: 'doubtful-name', level: 'caution', part: 'host' }
    : null;
}
