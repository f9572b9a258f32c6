import { lookUp } from '../knowledge/sorted-list';
import type { Tables } from '../knowledge/tables';
import { isWarning } from '../rules/finding';
import type { ParseContext } from '../url/parts';
import { mailAddressOf, type Judged } from './records';
import { culpritsIn, masksFor, recipientsOf } from './safe-records';
import { defang } from './text';

/** These warn of somebody's carelessness, and not of deceit. */
const NO_DECEIT = /^password-(?:in-link|form-unencrypted)$/;

const warns = ({ verdict }: Judged): boolean =>
  verdict.findings.some(({ id, level }) => isWarning(level) && !NO_DECEIT.test(id));
const domainOf = (address: string): string => address.slice(address.lastIndexOf('@') + 1);

function urlOf({ verdict }: Judged): string[] {
  const url = verdict.hops.at(-1)?.address.url;
  return url?.hostname ? [url.href] : [];
}

/** Blocking a host that many share, such as a shortener's or a big firm's, would block them all. */
function hostsOf({ verdict }: Judged): string[] {
  return verdict.findings.flatMap(({ level, site }) =>
    isWarning(level) &&
    site &&
    !site.forwarder &&
    (site.standing === 'little-known' || site.standing === 'open')
      ? site.host.hostname
      : [],
  );
}

/** A server that returns a mail quotes it. */
const RETURNS_MAIL = /^(?:mailer-daemon|postmaster)@/;

/**
 * Who sent what warns. That is the sender of the innermost mail that holds it, unless they only passed it on: someone
 * who is a recipient of any of the mails, or of the same firm as one. Then it is the author of the mail that they quote.
 */
function sendersOf(all: readonly Judged[], { mailboxes }: Tables): Judged[] {
  const culprits = culpritsIn(all);
  const recipients = new Set(
    [...new Set(all.map(({ place }) => place?.mail))].flatMap((mail) =>
      recipientsOf(mail, culprits.get(mail)),
    ),
  );
  const firms = new Set(
    [...recipients].map(domainOf).filter((domain) => lookUp(mailboxes, domain) === undefined),
  );
  const isOurs = (address: string): boolean =>
    recipients.has(address) || firms.has(domainOf(address)) || RETURNS_MAIL.test(address);
  const warned = new Set(all.filter(warns).map(({ link }) => link.inMail));
  const passedOn = new Set(
    all.flatMap(
      (row) => (warns(row) && isOurs(row.link.inMail?.sender.toLowerCase() ?? '') && row.place?.mail) || [],
    ),
  );
  return all.filter((row) => {
    const { link, verdict, place } = row;
    const address = mailAddressOf(verdict);
    const isSender = link.role === 'sender' || link.role === 'reply-to';
    // A forged address really belongs to the brand.
    if (!address || verdict.findings.some(({ id }) => id === 'forged-sender')) return false;
    if (warns(row)) return isSender || !recipients.has(address);
    const isBehindIt =
      place?.field === 'quoted' && place.mail
        ? passedOn.has(place.mail) && (culprits.get(place.mail)?.has(address) ?? false)
        : warned.has(link.inMail) && !isOurs(link.inMail?.sender.toLowerCase() ?? '');
    return isSender && isBehindIt && !isOurs(address);
  });
}

/** Lists the final URLs, hosts, senders and hashes of everything with a warning: defanged, unique and one to a line. */
export function indicatorsOf(all: readonly Judged[], isExact: boolean, tables: Tables): string {
  const warned = all.filter(warns);
  const maskOf = masksFor(all);
  const listed = (rows: Judged[], textsOf: (row: Judged) => string[], context: ParseContext): string[] =>
    rows.flatMap((row) => textsOf(row).map((text) => (isExact ? text : maskOf(row)(text, context))));
  const indicators = [
    ...listed(warned, urlOf, null),
    ...listed(warned, hostsOf, 'address-bar'),
    // A sender's address may hold the recipient's, or be it.
    ...listed(sendersOf(all, tables), ({ verdict }) => [`mailto:${mailAddressOf(verdict)}`], null)
      .filter((link) => link.includes('@'))
      .map((link) => link.replace('mailto:', '')),
    ...warned.flatMap(({ place }) => place?.sha256 ?? []),
  ];
  return [...new Set(indicators)]
    .map((indicator) => `${defang(indicator).replaceAll('@', '[@]')}\n`)
    .join('');
}
