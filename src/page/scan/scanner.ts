import { BATCH_CHARACTERS, MOST_LINKS_IN_BATCH } from '../../platform/batch';
import type { Tally } from '../../platform/requests';
import type { Frame } from '../frame';
import { isTextField } from '../read/form';
import type { Entry } from '../store/links';
import type { Batch } from '../store/scorer';
import { createBacklog } from './backlog';
import { followChanges } from './changes';
import { followDefinitions } from './definitions';
import { createPace } from './pace';
import { isAtWork, isAwaited, phaseAfter, type Phase, type ScanEvent } from './phase';
import { createVisitor } from './visit';
import type { Walk } from './walk';
import { planWholeWalks, type Reach } from './whole-walks';

/** Well under one animation frame, with time left for sending the batch and for a slow machine. */
const SLICE_MS = 4;
/** A page that is never idle still gets checked. */
const IDLE_TIMEOUT_MS = 200;
/** A stopped worker restarts on the next message, so a batch that it dropped is sent again. */
const ATTEMPTS = 3;

/** Finds a frame's links and has them scored, in slices, while the page is idle. With nothing to do, nothing runs. */
export interface Scanner {
  /** Walks the whole document, and follows its changes from then on. */
  readonly scan: () => void;
  /**
   * Also finds the links and shadow roots that a quick walk skips, and roots that were attached late. It runs once each
   * time the popup opens.
   */
  readonly scanThoroughly: (opening: number) => void;
  /** `pushState`, and the definition of a custom element, change links without a mutation. */
  readonly checkForSilentChange: () => void;
  readonly state: () => Tally['state'];
}

/** How the scan notifies the rest of the content script. */
export interface ScanListener {
  readonly onPageChange: () => void;
  /** The scan has found a field that could take a secret. */
  readonly onTextField: () => void;
}

export function createScanner(frame: Frame, listener: ScanListener): Scanner {
  const { scorer, badge, signal } = frame;
  const wholeWalks = planWholeWalks(frame);
  const definitions = followDefinitions();
  const changes = followChanges(frame, takeChange);
  const backlog = createBacklog([nextWholeWalk, changes.take]);
  const visitor = createVisitor(frame, backlog, changes, definitions);
  const pace = createPace();
  let phase: Phase = 'new';
  /** The worker left a batch unanswered since the last walk that was asked for. */
  let hasFailed = false;
  let lastOpening: number | undefined;

  /** The only place where the phase changes. */
  function note(event: ScanEvent): void {
    const wasAtWork = isAtWork(phase);
    phase = phaseAfter(phase, event);
    if (!wasAtWork && isAtWork(phase)) void work();
  }

  function nextWholeWalk(): Walk | null {
    // The backlog calls this only after the previous walk has ended.
    note('walk-ends');
    const walk = wholeWalks.take();
    if (walk) note('walk-begins');
    return walk;
  }

  /**
   * Requests any whole walk that is needed for a reason that the mutation records don't show. Returns the origin whose
   * plain paths can be skipped.
   */
  function catchUp(): string | null {
    if (definitions.haveCome()) wholeWalks.callFor('likely-links');
    if (changes.haveFlooded()) wholeWalks.callFor('likely-links');
    return wholeWalks.readBase();
  }

  function readSlice(deadline: number): Batch {
    const quietOrigin = catchUp();
    const batch = new Map<Element, Entry>();
    let hasTextField = false;
    for (let count = 1, characters = 0; ; count++) {
      const step = backlog.next();
      if (step === null || step === 'pause') break;
      if (step !== 'may-pause') {
        hasTextField ||= isTextField(step);
        const entry = visitor.visit(step, quietOrigin);
        if (entry) batch.set(step, entry);
        characters += entry ? entry.href.length + entry.text.length : 0;
      }
      if (batch.size >= MOST_LINKS_IN_BATCH || characters >= BATCH_CHARACTERS) break;
      if ((step === 'may-pause' || count % 16 === 0) && performance.now() > deadline) break;
    }
    if (hasTextField) listener.onTextField();
    return [...batch];
  }

  async function scoreUntilAnswered(batch: Batch): Promise<void> {
    let answered = batch.length === 0;
    for (let attempt = 0; !answered && attempt < ATTEMPTS; attempt++) answered = await scorer.score(batch);
    hasFailed ||= !answered;
    badge.update();
  }

  /** Starts whatever walk is due, and tells whether there is one. */
  function findWork(): boolean {
    catchUp();
    return backlog.fill();
  }

  async function work(): Promise<void> {
    let latestBatch: Promise<void> | undefined;
    do {
      await new Promise((resolve) => window.requestIdleCallback(resolve, { timeout: IDLE_TIMEOUT_MS }));
      if (signal.aborted || !scorer.settings().active) break;
      const start = performance.now();
      const batchBefore = latestBatch;
      latestBatch = scoreUntilAnswered(readSlice(start + SLICE_MS));
      const end = performance.now();
      const rest = isAwaited(phase) ? 0 : pace(end - start, end);
      // During a requested walk, read the next batch while the worker scores this one.
      const readsOn = phase === 'asked' || phase === 'walking';
      await (readsOn ? batchBefore : Promise.all([batchBefore, latestBatch]));
      if (!readsOn) note('all-scored');
      if (rest > 0) await new Promise((resolve) => setTimeout(resolve, rest));
    } while (findWork() || isAwaited(phase));
    backlog.clear();
    visitor.clearMemo();
    note('work-ends');
  }

  function takeChange(): void {
    visitor.clearMemo();
    listener.onPageChange();
    if (scorer.settings().active) note('page-changes');
  }

  function ask(reach: Reach): void {
    if (phase === 'new') changes.watch(document);
    hasFailed = false;
    wholeWalks.callFor(reach);
    note('ask');
  }

  return {
    scan: () => ask('likely-links'),
    scanThoroughly(opening) {
      if (opening !== lastOpening) ask('every-element');
      lastOpening = opening;
    },
    checkForSilentChange() {
      if (phase === 'resting' && scorer.settings().active && findWork()) note('page-changes');
    },
    state() {
      if (!scorer.settings().active) return 'halted';
      // Chromium runs content scripts in the empty page around its viewer.
      if (document.contentType === 'application/pdf') return 'pdf';
      if (document.readyState === 'loading') return 'loading';
      return isAwaited(phase) ? 'scanning' : hasFailed ? 'failed' : visitor.isCapped() ? 'capped' : 'done';
    },
  };
}
