import { readLink } from '../../../src/page/read/link';
import { translate } from '../../../src/platform/i18n';
import { loadingTables } from '../../../src/platform/tables';
import { createJudge } from '../../../src/verdict/judge';
import { sentencesFor } from '../../../src/verdict/sentences';

// The reader looks here for Chrome's way into closed shadow trees.
globalThis.chrome ??= {};

const judge = createJudge(await loadingTables);

/** Makes some markup the whole of the page, and gives its links as the content script reads them. */
export function linksIn(markup) {
  // The tests run in a frame, whose background would otherwise be unknown.
  document.body.style.cssText = 'margin: 40px; background: white';
  document.body.innerHTML = markup;
  return Array.from(document.querySelectorAll('a, form'), (element) => readLink(element)).filter(Boolean);
}

/** The headline of the warning that each link gets, or an empty string. */
export function warningsIn(markup) {
  return linksIn(markup).map((link) => {
    const [worst] = judge({ ...link, page: 'https://mail.example.org/' }).findings;
    return worst && worst.level !== 'note' ? sentencesFor(worst, translate).headline : '';
  });
}
