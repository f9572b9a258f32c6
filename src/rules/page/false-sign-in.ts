import { isNamelessMailbox, ownWordsIn } from '../../claims/page-phrases';
import { callToActionIn, fold } from '../../claims/phrases';
import type { PageEvidence } from '../evidence';
import type { Found } from '../finding';

/** A title that is a file's name says no more than that there is a document. */
const FILE_NAME = /^\S+\.(?:pdf|docx?|xlsx?)$/i;

/** Where a firm has its own webmail: under a name for it, at its port, or near the top of the site. */
function isOwnWebmail({ hostname, port, pathname, searchParams }: URL): boolean {
  // Roundcube has this parameter wherever it is put.
  if (searchParams.has('_task')) return true;
  return (
    /mail|post|zimbra|^mx/.test(hostname) ||
    port !== '' ||
    /^\/(?:$|[^/]*(?:mail|round|cpsess|zimbra))/i.test(pathname)
  );
}

/** A sign-in that doesn't say whose it is, where no honest one would be: in open storage or a site builder's page, or for a mailbox on free hosting. */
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
