import { signsIn, weightOf } from '../../score/reasons';
import type { ScoreEvidence } from '../evidence';
import type { Found } from '../finding';

/** A name that imitates no brand, but is like those of reported sites. `signs` are the parts that weigh most. */
export function scamLikeName(
  evidence: ScoreEvidence,
): Found<'scam-like-name', { signs: readonly string[]; service: string }> {
  const { host, name, site, score, weights } = evidence;
  // Nobody can register under `.test` or an intranet's suffix, and developers name things `wallet-login` there all day.
  if (!host.listedSuffix) return null;
  const signs = signsIn(evidence, score, weights);
  const isHosted = site.standing === 'open';
  if (!isHosted && weightOf('suffix', score) > 0) signs.push(`.${name.suffix}`);
  return {
    id: 'scam-like-name',
    level: 'caution',
    part: 'host',
    variant: isHosted ? 'hosted' : 'default',
    signs,
    service: isHosted ? name.suffix : '',
  };
}
