import { isConfusable, latinReading } from '../../knowledge/lookalikes';
import { isAtHome } from '../../knowledge/suffixes';
import { scriptsOf, type Script } from '../../knowledge/scripts';
import type { HostEvidence } from '../evidence';
import type { Found } from '../finding';

/** A label wholly in another script that looks like Latin, under a suffix where that script isn't normally used. */
export function lookalikeScript({
  host,
  name: { label },
}: HostEvidence): Found<'lookalike-script', { script: Script; reads: string }> {
  if (host.unicode === host.hostname) return null;
  const [script] = scriptsOf(label);
  if (
    !script ||
    isAtHome(script, host.suffix) ||
    !Array.from(label.replace(/[\d-]/g, '')).every(isConfusable)
  )
    return null;
  return { id: 'lookalike-script', level: 'caution', part: 'host', script, reads: latinReading(label) };
}
