import type { Mail } from '../input/found';
import { isWarning } from '../rules/finding';
import { dropSecrets } from '../unwrap/secrets';
import { redactEmails } from './emails';
import { mailAddressOf, type Judged } from './records';
import { defang } from './text';

const warns = ({ verdict }: Judged): boolean => isWarning(verdict.level);

function urlOf({ verdict }: Judged, keepEmails: boolean): string[] {
  const url = verdict.hops.at(-1)?.address.url;
  if (!url?.hostname) return [];
  return [keepEmails ? dropSecrets(url.href) : redactEmails(dropSecrets(url.href))];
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

function addressOf({ verdict, place }: Judged): string[] {
  const address = mailAddressOf(verdict) ?? '';
  // Leave out a forged address, which really belongs to the brand, and that of a recipient who forwarded the mail.
  const isInnocent =
    verdict.findings.some(({ id }) => id === 'forged-sender') || place?.mail?.recipients.has(address);
  return address && !isInnocent ? [address] : [];
}

/** Lists the final URLs, hosts, senders and hashes of everything with a warning: defanged, unique and one to a line. */
export function indicatorsOf(all: readonly Judged[], keepEmails: boolean): string {
  const warned = all.filter(warns);
  const mails = new Set<Mail | undefined>(warned.map(({ place }) => place?.mail));
  const senders = all.filter(
    (row) => warns(row) || (/^(?:sender|reply-to)$/.test(row.link.role ?? '') && mails.has(row.place?.mail)),
  );
  const indicators = [
    ...warned.flatMap((row) => urlOf(row, keepEmails)),
    ...warned.flatMap(hostsOf),
    ...senders.flatMap(addressOf),
    ...warned.flatMap(({ place }) => place?.sha256 ?? []),
  ];
  return [...new Set(indicators)]
    .map((indicator) => `${defang(indicator).replaceAll('@', '[@]')}\n`)
    .join('');
}
