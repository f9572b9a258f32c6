import { FILE_LIKE_SUFFIXES, FILE_WORDS } from '../../knowledge/files';
import { destinationOf } from '../../unwrap/hop';
import { fitText } from '../../url/limits';
import type { LinkEvidence } from '../evidence';
import type { Found } from '../finding';

/** A site that reads as an attachment, such as `invoice.zip`: by its name, or by text that shows it as a file. */
export function fileLikeHost({
  link,
  last,
  page,
}: LinkEvidence): Found<'file-like-host', { ending: string }> {
  const host = last.site?.host;
  if (
    host?.kind !== 'domain' ||
    !FILE_LIKE_SUFFIXES.has(host.suffix) ||
    destinationOf(last, page) !== 'stranger'
  )
    return null;
  const text = fitText(link.text ?? '').toLowerCase();
  const isShownAsFile = text.includes(`.${host.suffix}`) && !/:\/\/|www\./.test(text);
  return isShownAsFile || FILE_WORDS.test(host.hostname)
    ? { id: 'file-like-host', level: 'caution', part: 'host', ending: host.suffix }
    : null;
}
