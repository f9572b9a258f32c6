import { ipSpelling, type IpSpelling } from '../../url/ip';
import type { HopEvidence } from '../evidence';
import type { Found } from '../finding';

export function obfuscatedIp({
  site,
  respeltHost,
  page,
}: HopEvidence): Found<'obfuscated-ip', { variant: IpSpelling }> {
  if (site?.host.kind !== 'ip') return null;
  const { host } = site;
  if (respeltHost === null && host.hostname === page?.site?.host.hostname) return null;
  const variant = ipSpelling(respeltHost ?? host.address, host);
  // Router manuals write 192.168.001.001, which reads as what it is.
  const onlyPadded = site.standing === 'local' && respeltHost?.replace(/\b0+(?=\d)/g, '') === host.address;
  return variant && !onlyPadded ? { id: 'obfuscated-ip', level: 'danger', part: 'host', variant } : null;
}
