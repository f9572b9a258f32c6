import { t, translate } from '../../platform/i18n';
import { isWarning } from '../../rules/finding';
import { maskSecrets } from '../../unwrap/secrets';
import { percentDecode } from '../../url/percent';
import type { Judge } from '../../verdict/judge';
import { sentencesFor } from '../../verdict/sentences';
import type { PageLink } from './page-links';

function wordsOfWarning(link: PageLink, judge: Judge): string {
  const [worst] = isWarning(link.level) ? judge(link).findings : [];
  const { headline = '', detail = '' } = worst ? sentencesFor(worst, translate) : {};
  return worst ? `${t(`level.${worst.level}`)} ${headline} ${detail}` : '';
}

/** Secrets are never matched, or the filter could be used to reveal one letter by letter. */
export function matchesFilter(link: PageLink, filter: string, judge: Judge): boolean {
  const holdsFilter = (text: string): boolean =>
    [text, percentDecode(text)].some((form) => form.toLowerCase().includes(filter));
  return [link.site, link.text, link.title, link.href, link.url, wordsOfWarning(link, judge)].some(
    (field) => field && holdsFilter(field) && holdsFilter(maskSecrets(field)),
  );
}
