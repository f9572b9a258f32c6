import { sameOwner } from '../knowledge/brands';
import { isStranger, type Site } from '../knowledge/site';
import type { Hop, LinkEvidence, Page } from '../rules/evidence';
import { withoutFragment } from '../url/address';
import { siteOf } from '../url/host';
import { decodeFully } from '../url/percent';
import type { Statement } from './claims';

function isSameSite(named: Site, real: Site): boolean {
  if (named.id === real.id || sameOwner(named.brand, real.brand)) return true;
  if (siteOf(named.host) !== siteOf(real.host)) return false;
  // A platform's name fits its customers' pages, and one of Google's open hosts stands for another.
  return (
    real.standing === 'tenant' ||
    real.standing === 'owned' ||
    (named.standing === 'open' && real.landlord !== null)
  );
}

/** Shortened text is honest if it is cut inside a label; a whole domain that more labels follow is not. */
function isCutFrom({ text }: Statement, { host }: Site): boolean {
  const start = text.toLowerCase().replace(/^www\./, '');
  const whole = (host.kind === 'ip' ? host.address : host.unicode).replace(/^www\./, '');
  return whole.startsWith(start) && whole[start.length] !== '.';
}

/** An article about a site, a search for it or its copy in an archive. */
function isAbout({ readsAs, bare }: Statement, { address: { url }, site }: Hop): boolean {
  if (!site || (readsAs.brand && isStranger(site))) return false;
  const rest = decodeFully(url.pathname + url.search + url.hash).toLowerCase();
  const name = siteOf(readsAs.host);
  return (
    rest.includes(name) ||
    (bare && rest.replace(/[^a-z\d]/g, '').includes(name.slice(0, name.indexOf('.')).replaceAll('-', '')))
  );
}

function holds(statement: Statement, hops: readonly Hop[], last: Hop): boolean {
  if (
    last.site &&
    (isSameSite(statement.site, last.site) || (statement.cutInHost && isCutFrom(statement, last.site)))
  )
    return true;
  // The text is the wrapped link itself, perhaps shortened.
  const { url } = statement;
  const quotesAHop = ({ address, wrapper }: Hop): boolean =>
    address.url.hostname === url.hostname &&
    (wrapper?.kind !== 'redirector' ||
      (url.pathname + url.search !== '/' &&
        (address.url.pathname + address.url.search).startsWith(url.pathname + url.search)));
  return hops.some(quotesAHop);
}

/** Compares what the text states with where the link ends. */
export function compare(
  statements: readonly Statement[],
  hops: readonly Hop[],
  last: Hop,
  page: Page | null,
): Pick<LinkEvidence, 'falseClaim' | 'textNamesDestination'> {
  const { url } = last.address;
  const staysOnPage =
    statements.length > 0 && page !== null && withoutFragment(url) === withoutFragment(page.url);
  const unmet = staysOnPage
    ? []
    : statements.filter((statement) => !holds(statement, hops, last) && !isAbout(statement, last));
  // Where a text holds several addresses, one true one excuses the others, unless they name a brand.
  const falseClaim =
    unmet.find(({ readsAs }) => readsAs.brand) ??
    (unmet.length === statements.length ? unmet[0] : null) ??
    null;
  return {
    falseClaim,
    textNamesDestination: statements.some(({ site }) => last.site !== null && isSameSite(site, last.site)),
  };
}
