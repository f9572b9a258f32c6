import type { HopEvidence } from '../evidence';
import type { Found } from '../finding';

/** Types that a browser shows as a page, with forms and scripts. */
const PAGE_TYPE = /^(?:\s|%20)*(?:text\/(?:html|xml)|application\/(?:xhtml\+)?xml|image\/svg\+xml)/i;

export function documentLink({ address: { url } }: HopEvidence): Found<'document-link'> {
  if (url.protocol !== 'data:' || !PAGE_TYPE.test(url.pathname)) return null;
  // "Save as SVG" links are everywhere, and browsers refuse to open them as pages.
  return { id: 'document-link', level: /^[^,]*svg/i.test(url.pathname) ? 'note' : 'caution', part: 'path' };
}
