import { domainFor, type Brand } from '../../knowledge/brands';
import { SELF_HOSTED } from '../../knowledge/self-hosted';
import { isStranger, type Knowledge, type Site } from '../../knowledge/site';
import { isWord } from '../../knowledge/words';
import { brandSigningIn } from '../../claims/sign-in-title';
import { firstLabel } from '../../url/host';
import type { LinkEvidence } from '../evidence';
import type { Found } from '../finding';

/** A firm that happens to be called Mercury or Orange has that word in its own domain. */
function isNamesake(site: Site, { name }: Brand, { tables }: Knowledge): boolean {
  const word = name.toLowerCase();
  return site.standing === 'little-known' && isWord(word, tables) && firstLabel(site.id).includes(word);
}

/** A page that asks for a password, on a site that nobody vouches for, whose title or heading says that it is a brand's sign-in. */
export function falseSignIn({
  link: { titles },
  last: { site },
  knowledge,
}: LinkEvidence): Found<'false-sign-in', { brand: string; imitates: string | undefined }> {
  if (!titles || !site || !isStranger(site)) return null;
  const { title, heading, logo } = titles;
  const [named] = [title, heading, `${title} ${heading}`, `${logo} ${heading}`, `${logo} ${title}`].flatMap(
    (text, at) => brandSigningIn(text, knowledge, at === 0) ?? [],
  );
  if (!named || isNamesake(site, named.brand, knowledge)) return null;
  // Such a product is at home on a firm's own domain, or on a name for a home server.
  if (SELF_HOSTED.has(named.name) && site.standing !== 'shared' && !site.service.servesOnly) return null;
  const { brand } = named;
  return {
    id: 'false-sign-in',
    level: 'caution',
    part: 'host',
    brand: brand.name,
    imitates: domainFor(brand, ''),
  };
}
