import { isSecondLevel, topLevelOf } from '../../knowledge/suffixes';
import { writtenAt } from '../../name/chosen-name';
import type { ScoreEvidence } from '../evidence';
import type { Found } from '../finding';

const COUNTRY = /^(?:jp|uk|au|br|fr|kr|nz|za|in)$/;

/** A host with a false suffix in the middle, as in `bank.co.jp.evil.example`, whatever name comes before it. */
export function falseSuffix({ name }: ScoreEvidence): Found<'false-suffix', { ending: string }> {
  const { runs, suffix } = name;
  const at = runs.findIndex(
    ({ text }, at) =>
      COUNTRY.test(text) && text !== topLevelOf(suffix) && isSecondLevel(runs[at - 1]?.text ?? ''),
  );
  const [first, second] = [runs[at - 1], runs[at]];
  if (!first || !second) return null;
  return {
    id: 'false-suffix',
    level: 'caution',
    part: 'host',
    ending: writtenAt(name, first.start, second.end),
  };
}
