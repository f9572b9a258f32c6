import { BATCH_CHARACTERS, MOST_LINKS_IN_BATCH } from '../../platform/batch';
import type { Tally } from '../../platform/requests';
import type { Frame } from '../frame';
import type { Entry } from '../store/links';
import type { Batch } from '../store/scorer';
import { createBacklog } from './backlog';
import { followChanges } from './changes';
import { followDefinitions } from './definitions';
import { createPace } from './pace';
import { planPasses } from './passes';
import { createVisitor } from './visit';

/** Well under a frame, with room for sending the batch and for a slow machine. */
const SLICE_MS = 4;
/** A page that is never idle still gets checked. */
const IDLE_TIMEOUT_MS = 200;
/** A stopped worker restarts on the next message, so a batch that it dropped is sent again. */
const ATTEMPTS = 3;

/** Finds a frame's links and has them scored, in slices, while the page is idle. With nothing to do, nothing runs. */
export interface Scanner {
  /** Walks the whole document, and follows its changes from then on. */
  readonly scan: () => void;
  /** Also finds the links and shadow roots that a quick walk passes over, and roots that were attached late. Once for each opening of the popup. */
  readonly scanThoroughly: (opening: number) => void;
  /** `pushState`, and the definition of a custom element, change links without a mutation. */
  readonly checkForSilentChange: () => void;
  readonly state: () => Tally['state'];
}

export function createScanner(
  frame: Frame,
  { onChange, onSecretField }: Record<'onChange' | 'onSecretField', () => void>,
): Scanner {
  const { store, scorer, badge, signal } = frame;
  const passes = planPasses(frame);
  const definitions = followDefinitions();
  const changes = followChanges(store, { onChange: takeChange, onFlood: passes.walkAgain }, signal);
  const backlog = createBacklog([passes.take, changes.take]);
  const visitor = createVisitor(frame, {
    ...changes,
    waitFor: definitions.waitFor,
    descend: backlog.descend,
    onSecretField,
  });
  const pace = createPace();
  let phase: 'new' | 'running' | 'resting' = 'new';
  let hasWork = false;
  /** A walk that was asked for has not been scored to its end. */
  let isAwaited = true;
  let failed = false;
  let lastOpening: number | undefined;

  function nextBatch(deadline: number): Batch {
    if (definitions.haveCome()) passes.walkAgain();
    const quietOrigin = passes.readBase();
    const batch = new Map<Element, Entry>();
    for (let count = 1, characters = 0; ; count++) {
      const step = backlog.next();
      if (step === null) hasWork = false;
      if (step === null || step === 'pause') break;
      const entry = step === 'may-pause' ? undefined : visitor.visit(step, quietOrigin);
      if (entry) {
        batch.set(step as Element, entry);
        characters += entry.href.length + entry.text.length;
      }
      if (batch.size >= MOST_LINKS_IN_BATCH || characters >= BATCH_CHARACTERS) break;
      if ((step === 'may-pause' || count % 16 === 0) && performance.now() > deadline) break;
    }
    return [...batch];
  }

  async function scoreUntilAnswered(batch: Batch): Promise<void> {
    let answered = batch.length === 0;
    for (let attempt = 0; !answered && attempt < ATTEMPTS; attempt++) answered = await scorer.score(batch);
    failed ||= !answered;
    badge.update();
  }

  async function run(): Promise<void> {
    phase = 'running';
    let scoring: Promise<void> | undefined;
    while (hasWork) {
      await new Promise((resolve) => window.requestIdleCallback(resolve, { timeout: IDLE_TIMEOUT_MS }));
      if (signal.aborted || !scorer.settings().active) {
        backlog.clear();
        break;
      }
      const start = performance.now();
      // The next batch is read while the worker scores this one, but no more than that waits on it.
      const previous = scoring;
      scoring = scoreUntilAnswered(nextBatch(start + SLICE_MS));
      const end = performance.now();
      const rest = isAwaited ? 0 : pace(end - start, end);
      await (hasWork && passes.areAwaited() ? previous : Promise.all([previous, scoring]));
      isAwaited = passes.areAwaited();
      if (rest > 0) await new Promise((resolve) => setTimeout(resolve, rest));
    }
    visitor.clearMemo();
    phase = 'resting';
  }

  function wake(): void {
    hasWork = true;
    if (phase === 'resting' && scorer.settings().active) void run();
  }

  function takeChange(): void {
    visitor.clearMemo();
    onChange();
    wake();
  }

  function begin(thoroughly: boolean): void {
    if (phase === 'new') {
      changes.watch(document);
      phase = 'resting';
    }
    failed = false;
    isAwaited = true;
    passes.ask(thoroughly);
    wake();
  }

  return {
    scan: () => begin(false),
    scanThoroughly(opening) {
      if (opening !== lastOpening) begin(true);
      lastOpening = opening;
    },
    checkForSilentChange() {
      if (definitions.haveCome()) passes.walkAgain();
      if (passes.areDue()) wake();
    },
    state() {
      if (!scorer.settings().active) return 'halted';
      // Chromium runs content scripts in the empty page around its viewer.
      if (document.contentType === 'application/pdf') return 'pdf';
      if (document.readyState === 'loading') return 'loading';
      return isAwaited ? 'scanning' : failed ? 'failed' : visitor.isCapped() ? 'capped' : 'done';
    },
  };
}
