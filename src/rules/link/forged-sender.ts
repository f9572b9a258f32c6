import { brandNamedBy } from '../../knowledge/directory';
import { hasOpenMailboxes, mailSitesAt, recipientsOf } from '../../claims/mail';
import type { LinkEvidence } from '../evidence';
import type { Found } from '../finding';

/** From has a brand's domain or the recipient's own, and the receiving server says that the mail failed DMARC for it. */
export function forgedSender({
  link: { role, inMail },
  last,
  knowledge,
}: LinkEvidence): Found<'forged-sender', { brand: string; recipient: string }> {
  if (role !== 'sender' || !inMail?.authentication?.dmarc.includes('fail')) return null;
  const [site] = mailSitesAt(recipientsOf(last.address.url), knowledge);
  // Skip public mailbox providers: their users' mail fails DMARC whenever a list or a forwarder changes it.
  if (!site || hasOpenMailboxes(site, knowledge)) return null;
  const brand = site.brand ?? brandNamedBy(site.id, knowledge.directory, knowledge.tables);
  const name = brand?.name ?? inMail.recipients.find((own) => own === site.id);
  return name
    ? { id: 'forged-sender', level: 'caution', part: 'path', brand: name, recipient: site.id }
    : null;
}
