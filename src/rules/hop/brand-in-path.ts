import { domainFor, sameOwner, type Brand } from '../../knowledge/brands';
import { brandNamedBy, isDistinctive } from '../../knowledge/directory';
import { SIGN_IN_WORDS } from '../../knowledge/lures';
import { serviceAt } from '../../knowledge/services';
import { isStranger, type Knowledge } from '../../knowledge/site';
import { TWO_LEVEL_SUFFIX } from '../../knowledge/suffixes';
import { brandWithName } from '../../link-text/brand-names';
import { isOwnSite } from '../../unwrap/hop';
import { firstLabel } from '../../url/host';
import { percentDecode } from '../../url/percent';
import type { HopEvidence } from '../evidence';
import type { Found } from '../finding';

type InPath = Found<
  'brand-in-path',
  { brand: string; imitates: string | undefined; written: string; lure: string }
>;

const DOMAIN = new RegExp(`^(?:www\\.)?([a-z\\d-]{2,40}\\.(?:${TWO_LEVEL_SUFFIX}|[a-z]{2,4}))(?![a-z])`);
/**
 * Only this many words of a segment count. An article's title has the brand and the word anywhere, and a phishing
 * path has them first.
 */
const LEADING_WORDS = 3;
/** Room for those words or a domain, even if escaped. The rest of a padded segment isn't decoded. */
const LONGEST_SEGMENT = 200;

function domainIn(
  segment: string,
  { directory, tables }: Knowledge,
): { brand: Brand; written: string } | null {
  const written = DOMAIN.exec(segment)?.[1] ?? '';
  const brand = written && !serviceAt(written).code ? brandNamedBy(written, directory, tables) : undefined;
  // `index.php` and `main.io` may be somebody's domain by chance.
  return brand && (/\.(?:com|co\.\w+)$/.test(written) || isDistinctive(firstLabel(written), brand))
    ? { brand, written }
    : null;
}

function nameIn(
  words: readonly string[],
  { directory }: Knowledge,
): { brand: Brand; written: string } | null {
  for (const [at, word] of words.entries()) {
    for (const written of [word, word + (words[at + 1] ?? ''), word.replace(SIGN_IN_WORDS, '')]) {
      const brand = brandWithName(written, directory);
      if (brand && isDistinctive(written, brand)) return { brand, written };
    }
  }
  return null;
}

/** A brand's domain, or its name and then a sign-in word, in the path of a site that nobody vouches for. */
export function brandInPath({ address: { url }, site, page, role, wrapper, knowledge }: HopEvidence): InPath {
  if (!site || !isStranger(site) || site.forwarder || wrapper || site.service.archive) return null;
  // The page gets one warning for its own address, and none for each link within its site.
  if (role !== 'page' && site.standing !== 'shared' && isOwnSite(site, page)) return null;
  const found = ({ brand, written }: { brand: Brand; written: string }, lure: string): InPath => ({
    id: 'brand-in-path',
    level: 'caution',
    part: 'path',
    variant: lure ? 'lure' : 'domain',
    brand: brand.name,
    imitates: lure ? domainFor(brand, written) : written,
    written,
    lure,
  });

  let named: ReturnType<typeof nameIn> = null;
  const segments = url.pathname
    .split('/')
    .map((segment) => percentDecode(segment.slice(0, LONGEST_SEGMENT)).toLowerCase());
  const mayLure = SIGN_IN_WORDS.test(segments.join('/'));
  for (const [at, segment] of segments.entries()) {
    // After `https:/` stands a URL that the link carries, which is judged for itself.
    const domain =
      segment.includes('.') &&
      !/https?:$/.test(segments[at - 1] || (segments[at - 2] ?? '')) &&
      domainIn(segment, knowledge);
    if (domain && !sameOwner(domain.brand, site.domainOwner)) return found(domain, '');
    if (!mayLure) continue;
    const words = segment.split(/[^a-z\d]+/, LEADING_WORDS);
    named ??= nameIn(words, knowledge);
    const lure = SIGN_IN_WORDS.exec(words.join(' '))?.[0];
    if (named && lure) return found(named, lure);
  }
  return null;
}
