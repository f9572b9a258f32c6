import type { Affected } from '../platform/affected';
import type { Answer } from './connection';
import { createFrame, type Frame } from './frame';
import { createScanner, type Scanner } from './scan/scanner';
import { trackAttention, type AttentionTracker } from './surface/attention';
import { createHoverCard, type HoverCard } from './surface/hover-card';
import { createGuard, type Guard } from './surface/guard';
import { createHover } from './surface/hover';
import { createNotice } from './surface/notice';
import { createPanels, type Panels } from './surface/panels';
import { createPasswordGuard, type PasswordGuard } from './surface/password-guard';
import { createQuestions, type Questions } from './surface/questions';

/** The owners of all that a frame remembers. */
export interface Features extends Frame {
  readonly scanner: Scanner;
  readonly hoverCard: HoverCard;
  readonly attention: AttentionTracker;
  readonly panels: Panels;
  readonly questions: Questions;
  readonly guard: Guard;
  readonly passwordGuard: PasswordGuard;
  readonly checkOwnAddress: () => Promise<void>;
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
  const passwordGuard = createPasswordGuard(frame, questions);
  const ownAddressWarns = createNotice(frame, panels);
  const scanner = createScanner(frame, {
    onPageChange: attention.recheck,
    onSecretField: passwordGuard.prepare,
  });

  async function checkOwnAddress(): Promise<void> {
    if (await ownAddressWarns()) passwordGuard.prepare();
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
    passwordGuard.startOver();
    attention.refresh();
    await checkOwnAddress();
  }

  return {
    ...frame,
    scanner,
    hoverCard,
    attention,
    panels,
    questions,
    guard,
    passwordGuard,
    checkOwnAddress,
    followSettings,
  };
}
