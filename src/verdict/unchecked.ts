import type { Site } from '../knowledge/site';
import type { Link } from '../url/link';
import { notChecked } from '../rules/limit/not-checked';
import { hostOf, readAddress } from '../url/address';
import { siteOf } from '../url/host';
import { fitHref } from '../url/limits';
import type { Verdict } from './verdict';

/** The verdict on every link when the tables are damaged. The address is still read, so that it can be shown. */
export function withoutTables({ href, page, base = page }: Link): Verdict {
  const address = readAddress(fitHref(href), URL.parse(base ?? ''));
  const host = address.url && hostOf(address.url);
  const site: Site | null = host && {
    host,
    id: siteOf(host),
    standing: 'little-known',
    brand: null,
    domainOwner: null,
    forwarder: null,
    service: {},
  };
  const hops = address.url ? [{ address, site, wrapper: null, carried: [] }] : [];
  return {
    level: 'note',
    findings: [{ ...notChecked('damaged'), hop: 0, site }],
    silenced: [],
    address,
    hops,
    site,
  };
}
