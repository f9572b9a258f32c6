import { domainFor } from '../../knowledge/brands';
import { callWarns } from '../../link-text/levels';
import type { LinkEvidence } from '../evidence';
import type { Found } from '../finding';

/** The text calls on a person to sign in to a brand, or to pay, verify or collect, and the link goes elsewhere. */
export function brandInText({
  brandCall,
  last,
  page,
  textNamesDestination,
}: LinkEvidence): Found<'brand-in-text', { brand: string; imitates: string | undefined }> {
  if (!brandCall || textNamesDestination || !callWarns(brandCall, last, page)) return null;
  const { brand } = brandCall;
  const variant = last.site?.forwarder ? 'hidden' : 'default';
  return {
    id: 'brand-in-text',
    level: 'caution',
    part: 'host',
    variant,
    brand: brand.name,
    imitates: domainFor(brand, ''),
  };
}
