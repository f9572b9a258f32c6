import { BATCH_CHARACTERS, MOST_LINKS_IN_BATCH, MOST_LINKS_SCANNED } from '../platform/batch';
import type { Scores } from '../platform/messages';
import type { Ask } from './connection';
import { surroundings, type WrittenLink } from './read/link';

/** Half an animation frame. Reading pauses after this long, while the worker judges what has been read. */
const SLICE_MS = 8;

export type Outcome = 'done' | 'capped' | 'failed';

export function askScores(
  ask: Ask,
  links: WrittenLink[],
  attention?: 'on' | 'asked',
): Promise<Scores | undefined> {
  return ask({ type: 'score', ...surroundings(), links, attention });
}

/** Reads the links among some elements, has them judged a batch at a time, and gives each batch to `take`. */
export async function judgeInBatches(
  ask: Ask,
  elements: Iterable<Element>,
  read: (element: Element) => WrittenLink | null,
  take: (batch: readonly Element[], scores: Scores) => void,
): Promise<Outcome> {
  const batch = new Map<Element, WrittenLink>();
  const seen = new Set<Element>();
  let outcome: Outcome = 'done';
  let [characters, deadline] = [0, performance.now() + SLICE_MS];

  async function send(): Promise<void> {
    const scores = await askScores(ask, [...batch.values()]);
    if (scores) take([...batch.keys()], scores);
    else outcome = 'failed';
    batch.clear();
    [characters, deadline] = [0, performance.now() + SLICE_MS];
  }

  for (const element of elements) {
    const link = !seen.has(element) && read(element);
    if (link) {
      if (seen.add(element).size > MOST_LINKS_SCANNED) break;
      batch.set(element, link);
      characters += link.href.length + link.text.length;
    }
    const isFull = batch.size >= MOST_LINKS_IN_BATCH || characters >= BATCH_CHARACTERS;
    if (isFull || performance.now() > deadline) await send();
  }
  if (batch.size > 0) await send();
  return seen.size > MOST_LINKS_SCANNED ? 'capped' : outcome;
}
