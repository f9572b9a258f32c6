import type { Warning } from '../../platform/messages';
import type { WarningCount } from '../../platform/requests';
import { askScores, judgeInBatches, type Outcome } from '../batches';
import type { Connection } from '../connection';
import { ANYWHERE, attribute, elementsIn, isConnected, isDrawn } from '../read/dom';
import { readLink, type WrittenLink } from '../read/link';
import { createMemo } from '../read/memo';
import { needsStyles } from '../read/plain-text';

/** Looking for a link's replacement searches the whole document, so it is done only on a page with few warnings. */
const MOST_SOUGHT = 20;

/** The links of a frame that warn. Nothing is kept of the others. */
export interface Warnings {
  readonly known: ReadonlyMap<Element, Warning>;
  /** Reads the links among some elements carefully, and has them judged. */
  readonly judge: (
    elements: Iterable<Element>,
    onRead?: (element: Element, link: WrittenLink) => void,
  ) => Promise<Outcome>;
  /** Reads and judges the link that the person is on, and gives its card. */
  readonly examine: (element: Element, isAsked?: boolean) => Promise<Warning | undefined>;
  /** Only warned links that are drawn count, since webmail keeps earlier messages in the page, hidden. */
  readonly count: () => WarningCount;
  /** Tells the worker the count if it has changed. A worker that `hasForgotten` takes it to be zero. */
  readonly report: (hasForgotten?: boolean) => void;
}

export function createWarnings({ ask, isAlive }: Connection): Warnings {
  const known = new Map<Element, Warning>();
  let told: WarningCount = { warnings: 0, dangers: 0 };

  /** A hidden link's text can be read only once it is laid out, and showing or hiding it may raise no mutation. */
  const sight = new IntersectionObserver((entries) => {
    if (!isAlive()) return;
    report();
    void judge(
      entries.flatMap(({ target, isIntersecting }) => (isIntersecting && needsStyles(target) ? target : [])),
    );
  }, ANYWHERE);

  function keep(element: Element, warning?: Warning, isInDoubt = false): void {
    if (warning) known.set(element, warning);
    else known.delete(element);
    if (warning || (isInDoubt && needsStyles(element) && !isDrawn(element))) sight.observe(element);
    else sight.unobserve(element);
  }

  /** A link that is redrawn in every animation frame is gone before its verdict comes, so its copy inherits that. */
  function dropRemoved(): void {
    for (const [gone, warning] of known) {
      if (isConnected(gone)) continue;
      keep(gone);
      const selector = `[href="${CSS.escape(attribute(gone, 'href') ?? '')}"]`;
      const copies = known.size < MOST_SOUGHT ? Array.from(elementsIn(document, selector)) : [];
      const copy = copies.find((other) => !known.has(other) && other.isEqualNode(gone));
      if (copy) keep(copy, warning);
    }
  }

  function count(): WarningCount {
    dropRemoved();
    const levels = Array.from(known, ([link, { card }]) => isDrawn(link) && card.level).filter(Boolean);
    return { warnings: levels.length, dangers: levels.filter((level) => level === 'danger').length };
  }

  function report(hasForgotten = false): void {
    const own = count();
    const isNew = own.warnings !== told.warnings || own.dangers !== told.dangers;
    told = own;
    if (hasForgotten ? own.warnings > 0 : isNew) void ask({ type: 'recount', own });
  }

  const judge: Warnings['judge'] = (elements, onRead) => {
    let memo = createMemo();
    function read(element: Element): WrittenLink | null {
      const link = readLink(element, memo);
      if (link) onRead?.(element, link);
      else if (known.has(element)) keep(element);
      return link;
    }
    return judgeInBatches(ask, elements, read, (batch, scores) => {
      const [cards, doubts] = [new Map(scores.cards), new Set(scores.doubts)];
      batch.forEach((element, index) => keep(element, cards.get(index), doubts.has(index)));
      memo = createMemo();
      report();
    });
  };

  async function examine(element: Element, isAsked = false): Promise<Warning | undefined> {
    const link = readLink(element);
    const scores = link && (await askScores(ask, [link], isAsked ? 'asked' : 'on'));
    if (!scores) return known.get(element);
    const warning = scores.cards[0]?.[1];
    // A card that was asked for is not the one to show next time.
    if (!isAsked) keep(element, /danger|caution/.test(warning?.card.level ?? '') ? warning : undefined);
    report();
    return warning;
  }

  return { known, judge, examine, count, report };
}
