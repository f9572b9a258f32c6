import { sameOwner } from '../../knowledge/brands';
import { hasOpenMailboxes, mailSitesAt, recipientsOf, shownRecipients } from '../../claims/mail';
import type { LinkEvidence } from '../evidence';
import type { Found } from '../finding';

/** Reply-To is on another site than From. Help desks and lists do that too, so it is only a note. */
export function replyElsewhere({
  link: { role, inMail },
  last,
  knowledge,
}: LinkEvidence): Found<'reply-elsewhere', { recipient: string; sender: string }> {
  if (role !== 'reply-to' || !inMail) return null;
  const [reply] = mailSitesAt(recipientsOf(last.address.url), knowledge);
  const [from] = mailSitesAt(shownRecipients(inMail.sender), knowledge);
  if (!reply || !from || reply.id === from.id) return null;
  if (sameOwner(reply.brand, from.brand) && !hasOpenMailboxes(reply, knowledge)) return null;
  return { id: 'reply-elsewhere', level: 'note', part: 'path', recipient: reply.id, sender: from.id };
}
