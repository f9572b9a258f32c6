import { isNamelessMailbox, ownWordsIn } from '../../claims/page-phrases';
import { callToActionIn, fold } from '../../claims/phrases';
import type { PageEvidence } from '../evidence';
import type { Found } from '../finding';

/** A title that is just a file name. It is read as the generic word "pdf". */
const FILE_NAME = /^\S+\.(?:pdf|docx?|xlsx?)$/i;

/** Whether the URL looks like a firm's own webmail: a mail host name, an explicit port, the root or a mail path. */
function isOwnWebmail({ hostname, port, pathname, searchParams }: URL): boolean {
  // Roundcube has this parameter wherever it is put.
  if (searchParams.has('_task')) return true;
  return (
    /mail|post|zimbra|^mx/.test(hostname) ||
    port !== '' ||
    /^\/(?:$|[^/]*(?:mail|round|cpsess|zimbra))/i.test(pathname)
  );
}

/**
 * An unbranded sign-in page where an honest one is unlikely: in public file storage or on a site builder, or, for a
 * mailbox, on free hosting or at a URL that doesn't look like a firm's webmail.
 */
export function falseSignIn({ url, site, facts, asks }: PageEvidence): Found<'false-sign-in'> {
  // People give their own documents any title.
  if (!facts || (site.service.documents && !asks)) return null;
  const found = { id: 'false-sign-in', level: 'caution', part: 'host' } as const;
  const title = fold(facts.title.replace(FILE_NAME, 'pdf'));
  const isBare = ownWordsIn(title).length === 0;
  const isHosted = site.standing === 'shared' || site.service.servesOnly !== undefined;
  if (isNamelessMailbox(title) || (asks && isBare && isNamelessMailbox(fold(facts.heading)))) {
    const isFalse = isHosted ? asks || callToActionIn(title) : asks && !isOwnWebmail(url);
    if (isFalse) return { ...found, variant: 'mailbox' };
  }
  const hasNoSignIn = site.service.servesOnly === 'files' || site.service.builder === true;
  return asks && isBare && hasNoSignIn ? { ...found, variant: 'bare' } : null;
}
