import type { Warning } from '../../platform/messages';
import type { Box, Card } from '../../platform/requests';
import type { Frame } from '../frame';
import { readLink } from '../read/link';
import type { Entry } from '../store/links';
import { boxOf, boxOfForm, type Point } from './draw-card';
import type { HoverCard } from './hover-card';
import { cardFor, PERSONAL_DELAY_MS } from '../privacy';

/** The link that the person is pointing at, or has focused. */
export interface Attention {
  readonly link: Element;
  /** What the card stands beside: the link, or the button or field of a form. */
  readonly anchor: Element;
  readonly pointer: Point | null;
  /** True if the person moved to the link, and false if the page put it under a resting pointer. */
  readonly chosen: boolean;
  /** Escape was pressed. The link is still scored, for the click guard. */
  readonly dismissed: boolean;
}

/** The browser stops an idle worker after half a minute, and sometimes sooner. */
const WAKE_EVERY_MS = 1000;

/** Reads the link afresh, scores it if it has no verdict, and shows its card. */
export type ShowCardFor = (attention: Attention | null) => Promise<void>;

export function createHover(
  { store, scorer, badge, ask, isAlive }: Frame,
  hoverCard: HoverCard,
): ShowCardFor {
  let current: Attention | null = null;
  let wokenAt = -Infinity;

  function present(card: Card | null, attention: Attention): void {
    if (current !== attention) return;
    const { link, anchor, pointer } = attention;
    const box = (): Box =>
      link instanceof HTMLFormElement ? boxOfForm(link, anchor) : boxOf(anchor, pointer);
    if (card) hoverCard.show(card, anchor, box);
    else hoverCard.hide();
  }

  /**
   * Keeps the worker awake. The page may swap the link on mouse down, and a stopped worker's verdict would come after
   * the click.
   */
  function wakeWorker(): void {
    if (performance.now() - wokenAt < WAKE_EVERY_MS) return;
    wokenAt = performance.now();
    void ask({ type: 'wake' });
  }

  async function warningFor(link: Element, entry: Entry): Promise<Warning | undefined> {
    const known = store.warnings.get(link);
    // Ask the worker whenever a person with no protected sites would have to, even if a personal card is already known.
    // Otherwise the page could tell from the timing which sites this person protects.
    const asksForAll = scorer.settings().hoverCard === 'all' && !cardFor(known, 'page');
    return asksForAll ? (await scorer.cardsFor([entry], true))?.get(0) : known;
  }

  return async (attention) => {
    if (attention?.link !== current?.link || attention?.dismissed) hoverCard.hide();
    current = attention;
    const link = attention && isAlive() && scorer.settings().active ? readLink(attention.link) : null;
    if (!attention || !link) return hoverCard.hide();
    store.setBase(document.baseURI);
    const entry = store.record(attention.link, link);
    if (entry.scored) wakeWorker();
    else {
      hoverCard.hide();
      await scorer.score([[attention.link, entry]]);
      badge.update();
    }
    const wanted = !attention.dismissed && scorer.settings().hoverCard !== 'never';
    const warning = wanted ? await warningFor(attention.link, entry) : undefined;
    const [first, own] = [cardFor(warning, 'page'), cardFor(warning, 'person')];
    present(first, attention);
    if (own !== first && attention.chosen) setTimeout(() => present(own, attention), PERSONAL_DELAY_MS);
  };
}
