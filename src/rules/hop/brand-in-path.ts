import { domainFor, sameOwner } from '../../knowledge/brands';
import { brandNamedBy, isDistinctive } from '../../knowledge/directory';
import { SIGN_IN_WORDS } from '../../knowledge/lures';
import { SELF_HOSTED } from '../../knowledge/self-hosted';
import { serviceAt } from '../../knowledge/services';
import { isStranger, type Knowledge, type Site } from '../../knowledge/site';
import { isGovernment, TWO_LEVEL_SUFFIX } from '../../knowledge/suffixes';
import { brandWithName } from '../../claims/brand-names';
import { isOwnSite } from '../../unwrap/hop';
import { firstLabel, readHost } from '../../url/host';
import { percentDecode } from '../../url/percent';
import type { HopEvidence } from '../evidence';
import type { Found } from '../finding';

/** The brand or government that a path names, and the text that names it. */
interface Named {
  readonly brand: string;
  readonly imitates: string | undefined;
  readonly written: string;
}

type Sign = (Named & { readonly variant: 'domain' | 'lure' | 'copy'; readonly lure?: string }) | null;

const DOMAIN = new RegExp(`^(?:www\\.)?([a-z\\d-]{2,40}\\.(?:${TWO_LEVEL_SUFFIX}|[a-z]{2,4}))(?![a-z])`);
/** A host whose suffix may be a government's. With more than a word after it, it starts an article's title. */
const AGENCY = new RegExp(`^(?:[a-z\\d-]{1,40}\\.){0,4}?(?:${TWO_LEVEL_SUFFIX}|gov)(?=(?:[-_][a-z\\d]+)?$)`);

function brandsDomainIn(segment: string, site: Site, { directory, tables }: Knowledge): Named | null {
  const written = DOMAIN.exec(segment)?.[1] ?? '';
  const brand = written && !serviceAt(written).code ? brandNamedBy(written, directory, tables) : undefined;
  if (!brand || sameOwner(brand, site.domainOwner)) return null;
  // `index.php` and `main.io` may be somebody's domain by chance.
  const isPlain =
    /\.(?:com|co\.\w+)$/.test(written) ||
    isDistinctive(firstLabel(written), brand) ||
    brand.sector === 'government';
  return isPlain ? { brand: brand.name, imitates: written, written } : null;
}

function governmentIn(segment: string): Named | null {
  const written = AGENCY.exec(segment)?.[0].replace(/^www\./, '') ?? '';
  const host = written.includes('.') ? readHost(written) : null;
  const isAgency = host?.kind === 'domain' && host.listedSuffix && isGovernment(host.suffix);
  return isAgency ? { brand: written, imitates: written, written } : null;
}

function domainIn(segments: readonly string[], site: Site, knowledge: Knowledge): Sign {
  for (const [at, segment] of segments.entries()) {
    // After `https:/` stands a URL that the link carries, which is judged for itself.
    if (!segment.includes('.') || /https?:$/.test(segments[at - 1] || (segments[at - 2] ?? ''))) continue;
    const named = brandsDomainIn(segment, site, knowledge) ?? governmentIn(segment);
    if (named) return { ...named, variant: 'domain' };
  }
  return null;
}

function nameIn(words: readonly string[], { directory }: Knowledge): Named | null {
  for (const [at, word] of words.entries()) {
    for (const written of [word, word + (words[at + 1] ?? ''), word.replace(SIGN_IN_WORDS, '')]) {
      const brand = brandWithName(written, directory);
      if (brand && isDistinctive(written, brand))
        return { brand: brand.name, imitates: domainFor(brand, written), written };
    }
  }
  return null;
}

/** A segment with more words than this is an article's title. */
const MOST_WORDS = 4;
/**
 * How many leading words of a segment are checked. An article's title can have a brand and a sign-in word anywhere,
 * while a phishing path starts with them.
 */
const LEADING_WORDS = { title: 2, other: 3 };

/** If the subdomain has a brand's name as a label, payment words count as well as sign-in words. */
const SIGN_IN_OR_PAY = new RegExp(`${SIGN_IN_WORDS.source}|payment|billing|\\bpay\\b`);

/** A brand, as a label of the subdomain or in the path, and then a sign-in word. */
function signInIn(segments: readonly string[], { host, standing }: Site, knowledge: Knowledge): Sign {
  const labels =
    standing === 'little-known' && host.kind === 'domain' ? host.subdomain.split('.', MOST_WORDS) : [];
  if (!SIGN_IN_OR_PAY.test(segments.join('/'))) return null;
  let named = nameIn(
    labels.filter((label) => !SELF_HOSTED.has(label)),
    knowledge,
  );
  const lures = named ? SIGN_IN_OR_PAY : SIGN_IN_WORDS;
  for (const segment of segments) {
    const all = segment.split(/[^a-z\d]+/);
    const words = all.slice(0, LEADING_WORDS[all.length > MOST_WORDS ? 'title' : 'other']);
    named ??= nameIn(words, knowledge);
    // A brand's own name may hold a sign-in word, as 1Password's does.
    const lure = lures.exec(words.filter((word) => word !== named?.written).join(' '))?.[0];
    if (named && lure) return { ...named, variant: 'lure', lure };
  }
  return null;
}

/** What a copy of a site is called, besides the brand. */
const COPY_WORDS = /clone|replica|copy/g;
const PAGE_WORDS = /web|site|home|landing|page|project|frontend|\d+$/g;

/** A project on free hosting that is named as a brand's site, or as a copy of it. Learners make those, and so do thieves. */
function copyIn(
  [, project = '', next = '']: readonly string[],
  { standing }: Site,
  { directory }: Knowledge,
): Sign {
  if (standing !== 'open' || !/^(?:index\.html?)?$/.test(next)) return null;
  const letters = project.replace(/[^a-z\d]/g, '');
  const uncopied = letters.replace(COPY_WORDS, '');
  for (const written of [uncopied, uncopied.replace(PAGE_WORDS, '')]) {
    const brand = brandWithName(written, directory);
    if (brand && (uncopied !== letters || isDistinctive(written, brand)))
      return { variant: 'copy', brand: brand.name, imitates: domainFor(brand, written), written };
  }
  return null;
}

/** Room for a few words or a domain, even if escaped. The rest of a padded segment isn't decoded. */
const LONGEST_SEGMENT = 200;

/** A brand or a government in the path of a site that nobody vouches for. */
export function brandInPath({
  address: { url },
  site,
  page,
  role,
  wrapper,
  knowledge,
}: HopEvidence): Found<'brand-in-path', NonNullable<Sign>> {
  if (!site || !isStranger(site) || site.forwarder || wrapper || site.service.archive) return null;
  // The page gets one warning for its own address, and none for each link within its site.
  if (role !== 'page' && site.standing !== 'shared' && isOwnSite(site, page)) return null;
  // A project on free hosting is often named after its own address, as in `ann.github.io/shop.github.io`.
  const service = site.standing === 'open' ? site.id.slice(site.id.indexOf('.')) : '';
  const segments = url.pathname
    .split('/')
    .map((segment) => percentDecode(segment.slice(0, LONGEST_SEGMENT)).toLowerCase().replace(service, ''));
  const sign =
    domainIn(segments, site, knowledge) ??
    signInIn(segments, site, knowledge) ??
    copyIn(segments, site, knowledge);
  return sign && { id: 'brand-in-path', level: 'caution', part: 'path', ...sign };
}
