import { TRACKING_PARAMETERS } from './generated/tables';
import { list } from './list';

const NAMES = list(`
  ${TRACKING_PARAMETERS.join(' ')}
  dclid gbraid wbraid gad_source srsltid _ga _gl msclkid twclid ttclid yclid igshid igsh li_fat_id
`);

export function isTrackingParameter(name: string): boolean {
  const lower = name.toLowerCase();
  return lower.startsWith('utm_') || NAMES.has(lower);
}
