import { lookUp } from '../knowledge/sorted-list';
import type { Tables } from '../knowledge/tables';
import { isWarning } from '../rules/finding';
import type { ParseContext } from '../url/parts';
import { authorsOf, mailAddressOf, type Judged } from './records';
import { masksFor, recipientsIn } from './safe-records';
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
 * who is a recipient of any of the mails, or of the same firm as one. In a mail that quotes others, it is the link's author.
 */
function sendersOf(
  all: readonly Judged[],
  recipients: ReadonlySet<string>,
  { mailboxes }: Tables,
): (row: Judged) => string[] {
  const firms = new Set(
    [...recipients].map(domainOf).filter((domain) => lookUp(mailboxes, domain) === undefined),
  );
  const isOurs = (address: string): boolean =>
    recipients.has(address) || firms.has(domainOf(address)) || RETURNS_MAIL.test(address);
  const isBySender = (row: Judged): boolean =>
    authorsOf(row)?.includes(row.link.inMail?.sender.toLowerCase() ?? '') ?? true;
  const direct = new Set(all.filter((row) => warns(row) && isBySender(row)).map(({ link }) => link.inMail));
  return (row) => {
    const { link, verdict } = row;
    const address = mailAddressOf(verdict);
    const isSender = link.role === 'sender' || link.role === 'reply-to';
    // A forged address really belongs to the brand.
    if (verdict.findings.some(({ id }) => id === 'forged-sender')) return [];
    if (address && warns(row)) return isSender || !recipients.has(address) ? [address] : [];
    const isDirect =
      address && isSender && direct.has(link.inMail) && !isOurs(link.inMail?.sender.toLowerCase() ?? '');
    return (isDirect ? [address] : (warns(row) && authorsOf(row)) || []).filter((one) => !isOurs(one));
  };
}

/** Lists the final URLs, hosts, senders and hashes of everything with a warning: defanged, unique and one to a line. */
export function indicatorsOf(all: readonly Judged[], isExact: boolean, tables: Tables): string {
  const warned = all.filter(warns);
  const recipients = recipientsIn(all);
  const maskOf = masksFor(recipients);
  const sendersFor = sendersOf(all, new Set([...recipients.values()].flatMap((some) => [...some])), tables);
  const listed = (textsOf: (row: Judged) => string[], context: ParseContext): string[] =>
    warned.flatMap((row) => textsOf(row).map((text) => (isExact ? text : maskOf(row)(text, context))));
  // A sender's address may hold the recipient's, or be it.
  const senders = all.flatMap((row) =>
    sendersFor(row).map((one) => (isExact ? one : maskOf(row)(one, null, true))),
  );
  const indicators = [
    ...listed(urlOf, null),
    ...listed(hostsOf, 'address-bar'),
    ...senders.filter((address) => address.includes('@')),
    ...warned.flatMap(({ place }) => place?.sha256 ?? []),
  ];
  return [...new Set(indicators)]
    .map((indicator) => `${defang(indicator).replaceAll('@', '[@]')}\n`)
    .join('');
}
