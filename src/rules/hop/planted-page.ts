import { SIGN_IN_WORDS } from '../../knowledge/lures';
import { isOwnSite } from '../../unwrap/hop';
import type { HopEvidence } from '../evidence';
import type { Found } from '../finding';

/** Folders for WordPress's own code or for certificate validation. Their subfolders hold no pages for visitors. */
const CODE_FOLDER =
  /\/(?:wp-includes|wp-admin(?!\/(?:network|user)\/)|wp-content\/(?:languages|upgrade)|\.well-known\/(?:acme-challenge|pki-validation))\/[^/]+\//;
const PAGE_NAME = /^[^.]*(?:\.(?:php|html?))?$/;

/**
 * A page among a little-known site's program files, where those who break into a site put theirs. Established sites
 * are left alone, since those that show source code have the same paths.
 */
export function plantedPage({ address: { url }, site, page, role }: HopEvidence): Found<'planted-page'> {
  if (site?.standing !== 'little-known' && site?.standing !== 'open') return null;
  const { pathname } = url;
  const name = pathname.slice(pathname.lastIndexOf('/') + 1);
  // A plug-in may have a sign-in page, but no other site sends people to it.
  const isSentToPlugIn = role !== 'page' && pathname.includes('/wp-content/') && SIGN_IN_WORDS.test(name);
  if (!(isSentToPlugIn || CODE_FOLDER.test(pathname)) || !PAGE_NAME.test(name)) return null;
  return role !== 'page' && isOwnSite(site, page)
    ? null
    : { id: 'planted-page', level: 'caution', part: 'path' };
}
