import { isDistinctive } from '../../knowledge/directory';
import { firstLabel } from '../../url/host';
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
  // The table lists only some of a brand's national domains.
  const label = firstLabel(site.id);
  const namesake = knowledge.directory.ownerOf(`${label}.com`);
  const brand = site.brand ?? (namesake && isDistinctive(label, namesake) ? namesake : null);
  const name = brand?.name ?? inMail.recipients.find((own) => own === site.id);
  return name
    ? { id: 'forged-sender', level: 'caution', part: 'path', brand: name, recipient: site.id }
    : null;
}
