// Who really sent a mail that somebody else passed on. A thief can write any header, so each case also rests on the domain.
import { isStranger, type Knowledge, type Site } from '../knowledge/site';
import type { Link, MailFacts } from '../url/link';
import { hasOpenMailboxes, isRelay, mailSitesAt } from './mail';

export function hasFailed({ authentication }: MailFacts): boolean {
  return [authentication?.spf, authentication?.dmarc].some((results) => results?.includes('fail'));
}

export const VIA = /\s[([]?(?:via|über|vía|a través de|por meio de)\s/i;

/** Whether a discussion list of the recipient's own firm, or of a well-known site, sent a member's mail under its address. */
export function isFromList({ inMail, role, text = '' }: Link, site: Site, knowledge: Knowledge): boolean {
  if (role !== 'sender' || inMail?.list !== site.id || hasFailed(inMail) || !VIA.test(text)) return false;
  return !hasOpenMailboxes(site, knowledge) && (inMail.receiver === site.id || !isStranger(site));
}

/** How the services write the first sender's domain: `a@b.com`, `a at b.com`, `a(a)b.com`, `a=b.com` or `a_at_b_com_id`. */
const FIRST_DOMAIN = /(?:@|=| at |\(a\)|_at_)([a-z\d-]{1,63}(?:[._][a-z\d-]{1,63}){1,6})/gi;

/** Nobody can choose a longer name there, so such a mailbox is one that "Hide My Email" has made. */
const LONGEST_AT_ICLOUD = 20;

/**
 * The sites that an address may stand for. At a forwarding service that is the first sender's, which it puts in the name
 * or the mailbox. Where underscores stand for its dots, an id may follow, so each start of it counts.
 */
export function sitesBehind({ href, text = '' }: Link, site: Site, knowledge: Knowledge): Site[] {
  const mailbox = href.replace(/^mailto:|@[^@]*$/g, '');
  const isAlias = site.id === 'icloud.com' && mailbox.length > LONGEST_AT_ICLOUD;
  // The first sender chose the start of the name, and the service wrote its end and the mailbox.
  const [, written = ''] =
    [...(isRelay(site, knowledge) ? `${text} ${mailbox}` : isAlias ? mailbox : '').matchAll(FIRST_DOMAIN)].at(
      -1,
    ) ?? [];
  const labels = written.split('_');
  const names = written.includes('.')
    ? labels.slice(0, 1)
    : labels.map((_, at) => labels.slice(0, at + 1).join('.'));
  const domains = names.flatMap((name) => URL.parse(`https://${name}/`) ?? []);
  const sites = mailSitesAt(domains, knowledge).filter(
    ({ host }) => host.kind === 'domain' && host.domain && (host.listedSuffix || written.includes('.')),
  );
  return [...sites, site];
}
