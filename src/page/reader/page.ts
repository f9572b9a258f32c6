// docs/architecture.md has a diagram of the messages that check a page.
import type { PageCheck } from '../../platform/messages';
import type { RequestOf } from '../../platform/requests';
import type { Link, PageFacts, Visit } from '../../url/link';
import { ownAddress } from '../read/link';
import type { Scorer } from '../store/scorer';

/** What is known of a frame's own page, and the worker's verdict on it. */
export interface PageStore {
  /** The page, as it is judged on arrival. */
  readonly link: () => Link;
  /** Undefined until the worker has answered. */
  readonly latest: () => PageCheck | undefined;
  /**
   * Records the page's latest facts, if given, and has the worker judge it again. Resolves when the answer has arrived.
   */
  readonly check: (facts?: PageFacts) => Promise<void>;
  /**
   * Call once the page has proved not to be a redirect. From the next check on, the arrival warning also compares the
   * page with the text of the link that led to it.
   */
  readonly land: () => void;
  /** Whether the page has been judged, or is about to be. */
  readonly isChecked: () => boolean;
}

/** A stopped worker restarts on the next message, so a check that it dropped is sent again. */
const ATTEMPTS = 3;

export function createPageStore(scorer: Scorer, hasReader: () => boolean, onAnswer: () => void): PageStore {
  let visit: Visit = {};
  let mayBeHop = true;
  let latest: PageCheck | undefined;
  /** Checks run one at a time, so that their answers arrive in order. */
  let queue: Promise<void> | undefined;

  async function ask(navigation: RequestOf<'check-page'>['navigation']): Promise<void> {
    let answer: PageCheck | undefined;
    for (let attempt = 0; !answer && attempt < ATTEMPTS; attempt++)
      answer = await scorer.checkPage({
        type: 'check-page',
        page: ownAddress(),
        visit,
        hasReader: hasReader(),
        mayBeHop,
        navigation,
      });
    if (!answer) return;
    latest = answer;
    // A check on a paused site returns no `promise` (the text of the link that led here), so keep the earlier one.
    visit = { ...visit, promise: answer.promise ?? visit.promise };
    onAnswer();
  }

  return {
    link: () => ({ href: ownAddress(), role: 'page', visit: mayBeHop ? { facts: visit.facts } : visit }),
    latest: () => latest,
    land: () => void (mayBeHop = false),
    isChecked: () => queue !== undefined,
    check(facts = visit.facts) {
      visit = { ...visit, facts };
      const navigation = { at: Date.now() - performance.now(), isNewTab: history.length <= 1 };
      return (queue =
        queue?.then(() => ask(undefined)) ?? ask(window === window.top ? navigation : undefined));
    },
  };
}
