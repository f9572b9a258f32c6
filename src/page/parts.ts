import type { Answer } from './connection';
import { createFrame, type Frame } from './frame';
import { createScanner, type Scanner } from './scan/scanner';
import { followAttention, type Follower } from './surface/attention';
import { createGuard, type Guard } from './surface/guard';
import { createHover, type Hover } from './surface/hover';
import { createNotice } from './surface/notice';
import { createPanels, type Panels } from './surface/panels';

/** The owners of all that a frame remembers. */
export interface Parts extends Frame {
  readonly scanner: Scanner;
  readonly hover: Hover;
  readonly attention: Follower;
  readonly panels: Panels;
  readonly guard: Guard;
  readonly checkOwnAddress: () => Promise<void>;
}

export function createParts(answer: Answer): Parts {
  const frame = createFrame(answer);
  const hover = createHover(frame);
  const attention = followAttention(frame.ask, hover);
  const panels = createPanels(frame.signal);
  return {
    ...frame,
    hover,
    attention,
    panels,
    scanner: createScanner(frame, attention.recheck),
    guard: createGuard(frame, hover, panels),
    checkOwnAddress: createNotice(frame, panels),
  };
}
