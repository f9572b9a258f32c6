import { cleanPasted, type Cleaning } from '../../input/clean';
import { MOST_LINES, readList, type Listed } from '../../input/list';
import type { Link } from '../../rules/evidence';
import { linksInHtml, looksLikeHtml } from './html';

/** What the inspector's field holds. */
export type Subject =
  | { readonly kind: 'nothing' | 'too-many' }
  | { readonly kind: 'one'; readonly link: Link; readonly changes: readonly Cleaning[] }
  | { readonly kind: 'many'; readonly listed: readonly Listed[] };

export function readSubject(input: string, page: string | undefined): Subject {
  if (input.trim() === '') return { kind: 'nothing' };
  const isHtml = looksLikeHtml(input);
  const listed = isHtml ? linksInHtml(input, page) : readList(input);
  if (!listed || (isHtml && listed.length > MOST_LINES)) return { kind: 'too-many' };
  if (isHtml) return { kind: 'many', listed };
  const [only] = listed;
  if (!only || listed.length > 1)
    return {
      kind: 'many',
      listed: listed.map((item) => ({ ...item, link: { ...item.link, page: item.link.page ?? page } })),
    };

  const { href, text, changes } = cleanPasted(input);
  // One word is one URL, whatever it ends in. From a sentence, the URL is picked out.
  const link = only.problem || (!/\s/.test(href) && !href.startsWith('{')) ? { href, text } : only.link;
  return { kind: 'one', link: { ...link, page: link.page ?? page }, changes };
}
