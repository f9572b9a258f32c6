import type { Affected } from '../platform/affected';
import type { Answer } from './connection';
import { createFrame } from './frame';
import { followJourney } from './journey';
import { ownAddress } from './read/link';
import type { ReaderParts } from './reader/parts';
import type { Reader } from './reader/reader';
import { createScanner, type Scanner } from './scan/scanner';
import { scope } from './scope';
import { createPageStore } from './reader/page';
import { trackAttention, type AttentionTracker } from './attention';
import { createHoverCard, type HoverCard } from './surface/hover-card';
import { createGuard, type Guard } from './guard';
import { createHover } from './surface/hover';
import { createPanels } from './surface/panels';
import { createQuestions } from './surface/questions';

/** All the components of a frame's content script. Between them they hold all of its state. */
export interface Features extends ReaderParts {
  readonly scanner: Scanner;
  readonly hoverCard: HoverCard;
  readonly attention: AttentionTracker;
  readonly guard: Guard;
  /** The reader is injected only if the page warns or its site is not an established one. */
  readonly reader: () => Reader | undefined;
  /**
   * Asks the worker to check the frame's page, unless that was done already. A top frame calls this at start-up, and
   * any other frame when it finds a text field.
   */
  readonly checkPageOnce: () => Promise<void>;
  /** Applies a change of settings, and scores the links again if their verdicts may have changed. */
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
    // The browser's own pages and local files don't belong to a site, so they aren't checked.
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
    // The worker's reply carries the current settings, so an empty batch is enough to fetch them.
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
