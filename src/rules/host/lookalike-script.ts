import { latinReading } from '../../knowledge/lookalikes';
import { SCRIPT_HOMES, topLevelOf } from '../../knowledge/suffixes';
import { scriptsOf, type Script } from '../../url/characters';
import type { HostEvidence } from '../evidence';
import type { Found } from '../finding';

/** Only the letters that can't be told from Latin ones. Honest words are rarely made of these alone. */
const TWINS = /^[асԁеһіјӏорԛѕԝхуүѵοικνρυχαօսոհզց\d-]+$/u;

/** A label wholly in another script that reads as Latin, under a suffix where that script isn't at home. */
export function lookalikeScript({
  host,
  name,
}: HostEvidence): Found<'lookalike-script', { script: Script; reads: string }> {
  if (host.unicode === host.hostname || host.suffix.includes('xn--') || !TWINS.test(name.label)) return null;
  const [script] = scriptsOf(name.label);
  if (!script || SCRIPT_HOMES[script]?.has(topLevelOf(host.suffix))) return null;
  return { id: 'lookalike-script', level: 'caution', part: 'host', script, reads: latinReading(name.label) };
}
