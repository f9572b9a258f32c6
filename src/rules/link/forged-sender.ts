import { mailSitesAt, recipientsOf } from '../../claims/mail';
import { hasOpenMailboxes } from '../../claims/sender';
import type { LinkEvidence } from '../evidence';
import type { Found } from '../finding';

/** From has a brand's own domain, and the receiving server says that the mail failed DMARC for it. */
export function forgedSender({
  link: { role, inMail },
  last,
  knowledge,
}: LinkEvidence): Found<'forged-sender', { brand: string; recipient: string }> {
  if (role !== 'sender' || !inMail?.authentication?.dmarc.includes('fail')) return null;
  const [site] = mailSitesAt(recipientsOf(last.address.url), knowledge);
  // Skip public mailbox providers: their users' mail fails DMARC whenever a list or a forwarder changes it.
  if (!site?.brand || hasOpenMailboxes(site)) return null;
  return { id: 'forged-sender', level: 'caution', part: 'path', brand: site.brand.name, recipient: site.id };
}
