// docs/architecture.md draws the messages by which a page is checked.
import type { PageCheck } from '../../platform/messages';
import type { RequestOf } from '../../platform/requests';
import type { Link, PageFacts, Visit } from '../../url/link';
import { ownAddress } from '../read/link';
import type { Scorer } from './scorer';

/** What is known of a frame's own page, and the worker's verdict on it. */
export interface PageStore {
  /** The page, as it is judged on arrival. */
  readonly link: () => Link;
  /** Undefined until the worker has answered. */
  readonly latest: () => PageCheck | undefined;
  /** Takes up what the page now says, if given, and has the page judged again. It ends when the latest answer is in. */
  readonly check: (facts?: PageFacts) => Promise<void>;
  /** The page has stayed, so from the next check on it is held against the link's promise on arrival too. */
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
  /** Checks take turns, so no answer overtakes another. */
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
    // A check on a paused site says nothing of the promise.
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
