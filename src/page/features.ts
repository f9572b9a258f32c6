import type { Affected } from '../platform/affected';
import type { Answer } from './connection';
import { createFrame } from './frame';
import { followJourney } from './journey';
import { ownAddress } from './read/link';
import type { ReaderParts } from './reader/parts';
import type { Reader } from './reader/reader';
import { createScanner, type Scanner } from './scan/scanner';
import { scope } from './scope';
import { createPageStore } from './store/page';
import { trackAttention, type AttentionTracker } from './surface/attention';
import { createHoverCard, type HoverCard } from './surface/hover-card';
import { createGuard, type Guard } from './surface/guard';
import { createHover } from './surface/hover';
import { createPanels } from './surface/panels';
import { createQuestions } from './surface/questions';

/** The owners of all that a frame remembers. */
export interface Features extends ReaderParts {
  readonly scanner: Scanner;
  readonly hoverCard: HoverCard;
  readonly attention: AttentionTracker;
  readonly guard: Guard;
  /** Only on a page that nobody vouches for, or that warns. */
  readonly reader: () => Reader | undefined;
  /** Has the frame's page checked, if it has not been. A top frame does so at once, and any other when it has a field. */
  readonly checkPageOnce: () => Promise<void>;
  /** Takes up a change of settings, and scores the links again if it can have changed their verdicts. */
  readonly followSettings: (links: Affected['links']) => Promise<void>;
}

export function createFeatures(answer: Answer): Features {
  const frame = createFrame(answer);
  const hoverCard = createHoverCard(frame);
  const attention = trackAttention(frame.ask, createHover(frame, hoverCard), hoverCard);
  const panels = createPanels(frame);
  const questions = createQuestions(frame, panels, hoverCard);
  const guard = createGuard(frame, questions);
  const journey = followJourney(frame);
  let reader: Reader | undefined;
  const page = createPageStore(
    frame.scorer,
    () => reader !== undefined,
    () => reader?.onCheck(),
  );
  const scanner = createScanner(frame, {
    onPageChange() {
      attention.recheck();
      reader?.onPageChange();
    },
    onTextField: () => void checkPageOnce(),
  });

  async function checkPageOnce(): Promise<void> {
    // The browser's own pages and local files are nobody's site.
    const isJudged = window !== window.top || /^(?:blob:)?https?:/.test(ownAddress());
    if (isJudged && !page.isChecked()) await page.check();
  }

  async function followSettings(links: Affected['links']): Promise<void> {
    // A batch that is under way may still bring a warning from before the change.
    const mayWarn = frame.store.warnings.size > 0 || scanner.state() === 'scanning';
    if (links === 'all' || (links === 'warned' && mayWarn)) {
      frame.scorer.startOver();
      scanner.scan();
    }
    // Any answer of the worker's brings the settings.
    else await frame.scorer.cardsFor([]);
    attention.refresh();
    if (page.isChecked()) await page.check();
  }

  const features: Features = {
    ...frame,
    scanner,
    hoverCard,
    attention,
    panels,
    questions,
    guard,
    page,
    journey,
    reader: () => reader,
    checkPageOnce,
    followSettings,
  };
  scope.wheretoTakeReader = (createReader) => void (reader ??= createReader(features));
  return features;
}
