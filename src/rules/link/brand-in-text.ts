import { domainFor } from '../../knowledge/brands';
import { brandCallIn } from '../../claims/brand-call';
import { callWarns, isEndHidden } from '../../claims/levels';
import { destinationOf } from '../../unwrap/hop';
import type { LinkEvidence } from '../evidence';
import type { Found } from '../finding';

/** The text calls on a person to sign in to a brand, or to pay, verify or collect, and the link goes elsewhere. */
export function brandInText({
  link: { text },
  claims,
  knowledge,
  last,
  page,
  textNamesDestination,
}: LinkEvidence): Found<'brand-in-text', { brand: string; imitates: string | undefined }> {
  const destination = destinationOf(last, page);
  if (!text || !last.site || destination === 'own' || destination === 'known') return null;
  // Text that states a brand's address is left to the rules that compare addresses.
  if (textNamesDestination || claims.some(({ brand }) => brand)) return null;
  const brandCall = brandCallIn(text, knowledge);
  const isHidden = isEndHidden(last, page);
  if (!brandCall || !callWarns(brandCall, last.site, last, page, isHidden)) return null;
  const { brand } = brandCall;
  const variant = isHidden ? 'hidden' : 'default';
  return {
    id: 'brand-in-text',
    level: 'caution',
    part: 'host',
    variant,
    brand: brand.name,
    imitates: domainFor(brand, ''),
  };
}
