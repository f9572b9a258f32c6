import { plainPunctuation } from '../knowledge/lookalikes';
import { MAIL_DOMAINS } from '../knowledge/senders';
import type { Knowledge, Site } from '../knowledge/site';
import { isAtDomain } from '../url/host';
import { fitText } from '../url/limits';
import { percentDecode } from '../url/percent';

/** The most recipient domains to check. Mail to more than this isn't a reply to one sender. */
const MOST_ADDRESSES = 20;
const AFTER_AT = /(?<=[\p{L}\p{N}_+*-]@)[\p{L}\p{N}\p{M}-]{1,63}(?:\.[\p{L}\p{N}\p{M}-]{1,63}){1,8}/gu;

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

/** Maps a brand's mail-only domain to its main domain, so that both are judged alike. */
export function asMainDomain(domain: URL): URL {
  const [, main] = MAIL_DOMAINS.find(([own]) => isAtDomain(domain.hostname, own)) ?? [];
  return main ? new URL(`https://${main}/`) : domain;
}

/** The sites that some email addresses are at. */
export function mailSitesAt(domains: readonly URL[], { siteAt }: Knowledge): Site[] {
  return domains.flatMap((domain) => siteAt(asMainDomain(domain)) ?? []);
}
