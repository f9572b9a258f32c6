import { listedBrand } from '../knowledge/directory';
import { plainPunctuation } from '../knowledge/lookalikes';
import type { Knowledge, Site } from '../knowledge/site';
import { lookUp } from '../knowledge/sorted-list';
import { namesAbove } from '../url/host';
import { fitText } from '../url/limits';
import { percentDecode } from '../url/percent';

/** The most recipient domains to check. Mail to more than this isn't a reply to one sender. */
const MOST_ADDRESSES = 20;
/** The name in front may hold an `@` of its own, so only the last one counts. */
const AFTER_AT =
  /(?<=[\p{L}\p{N}_+*"-]@)(?![^\s,;<>/]{0,300}@)[\p{L}\p{N}\p{M}-]{1,63}(?:\.[\p{L}\p{N}\p{M}-]{1,63}){1,8}/gu;

/** A URL for the domain of each email address in a text, so that it can be judged as any host is. */
function domainsIn(text: string): URL[] {
  // Japanese and Chinese text can follow an address with no space, so cut it off.
  const domains = (text.match(AFTER_AT) ?? []).map((domain) =>
    domain.replace(/(?<=\.[a-z]{2,})[^\p{Script=Latin}.\d-].*/iu, ''),
  );
  return [...new Set(domains)]
    .slice(0, MOST_ADDRESSES)
    .flatMap((domain) => URL.parse(`https://${domain}/`) ?? []);
}

/** The domains that a `mailto:` link writes to. */
export function recipientsOf({ pathname, searchParams }: URL): URL[] {
  return domainsIn(
    [percentDecode(pathname), ...['to', 'cc', 'bcc'].flatMap((field) => searchParams.getAll(field))].join(
      ' ',
    ),
  );
}

/** The domains of the email addresses that a link's text shows. */
export function shownRecipients(linkText: string): URL[] {
  return linkText.includes('@') ? domainsIn(plainPunctuation(fitText(linkText))) : [];
}

/** A site's host name and each domain above it, as far as the site itself. */
const namesOf = ({ host, id }: Site): string[] => namesAbove(host).filter((name) => name.length >= id.length);

/** A site as the domain of an email address. There, a domain that a brand is only known to write from is its own too. */
export function asMailSite(site: Site, { tables }: Knowledge): Site {
  const [brand] = site.brand
    ? []
    : namesOf(site).flatMap((name) => listedBrand(tables, 'mailOwners', name) ?? []);
  return brand ? { ...site, brand, standing: 'owned' } : site;
}

/** The sites that some email addresses are at. */
export function mailSitesAt(domains: readonly URL[], knowledge: Knowledge): Site[] {
  return domains
    .flatMap((domain) => knowledge.siteAt(domain) ?? [])
    .map((site) => asMailSite(site, knowledge));
}

/** Whether anyone can have a mailbox at this host. Subdomains don't count: a provider sends its own mail from them. */
export function hasOpenMailboxes({ host }: Site, { tables }: Knowledge): boolean {
  return lookUp(tables.mailboxes, host.hostname) === 'open';
}

/** Whether the host is a service's that forwards mail to a person's alias, under an address of its own. */
export function isRelay(site: Site, { tables }: Knowledge): boolean {
  return namesOf(site).some((name) => lookUp(tables.mailboxes, name) === 'relay');
}
