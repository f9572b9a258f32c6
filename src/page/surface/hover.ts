import type { Warning } from '../../platform/messages';
import type { Card } from '../../platform/requests';
import type { Frame } from '../frame';
import { readLink } from '../read/link';
import type { Entry } from '../store/links';
import { showCard, type Point, type ShownCard } from './card';
import { isCramped } from './overlay';

/** The link that the person is pointing at, or has focused. */
export interface Attention {
  readonly link: Element;
  /** What the card stands beside: the link, or the button or field of a form. */
  readonly anchor: Element;
  readonly pointer: Point | null;
  /** The person moved to it, and the page didn't just put it under a resting pointer. */
  readonly chosen: boolean;
  /** Escape was pressed. The link is still scored, for the click guard. */
  readonly dismissed: boolean;
}

/**
 * A page can see a card and search its text, so it could try guesses to learn a person's own sites.
 * Until they have rested this long on a link that they chose, it shows what anyone would be shown.
 */
export const PERSONAL_DELAY_MS = 400;
const CARD_ROOM = [300, 230] as const;

export interface Hover {
  readonly attend: (attention: Attention | null) => Promise<void>;
  readonly hideCard: () => void;
  readonly moveCard: () => void;
  readonly showRelayedCard: (card: Card | null) => void;
}

export function createHover({ store, scorer, badge, ask, isAlive, signal }: Frame): Hover {
  let current: Attention | null = null;
  let shown: ShownCard | null = null;
  let relayed: ShownCard | null = null;

  function hideCard(): void {
    shown?.remove();
    shown = null;
  }

  function moveCard(): void {
    shown?.place();
  }

  /** Shows the card of a frame too small to hold it. */
  function showRelayedCard(card: Card | null): void {
    relayed?.remove();
    relayed = card && showCard(card, null, null, signal);
  }

  function present(card: Card | null, attention: Attention): void {
    if (current !== attention) return;
    hideCard();
    if (!card) return;
    if (!isCramped(...CARD_ROOM)) shown = showCard(card, attention.anchor, attention.pointer, signal);
    else {
      void ask({ type: 'relay-card', card });
      shown = { remove: () => void ask({ type: 'relay-card', card: null }), place: () => undefined };
    }
  }

  async function warningFor(link: Element, entry: Entry): Promise<Warning | undefined> {
    const known = store.warnings.get(link);
    // A personal warning takes the way of an honest link, so that its timing gives nothing away.
    const asksForAll = scorer.conduct().hoverCard === 'all' && (!known || known.impersonal === null);
    return asksForAll ? (await scorer.cardsFor([entry], true))?.get(0) : known;
  }

  /** Reads the link afresh, scores it if it has no verdict, and shows its card. */
  async function attend(attention: Attention | null): Promise<void> {
    if (attention?.link !== current?.link || attention?.dismissed) hideCard();
    current = attention;
    const reading = attention && isAlive() && scorer.conduct().active ? readLink(attention.link) : null;
    if (!attention || !reading) return hideCard();
    store.setBase(document.baseURI);
    const entry = store.record(attention.link, reading);
    if (!entry.scored) {
      hideCard();
      await scorer.score([[attention.link, entry]]);
      badge.update();
    }
    const wanted = !attention.dismissed && scorer.conduct().hoverCard !== 'never';
    const warning = wanted ? await warningFor(attention.link, entry) : undefined;
    if (warning?.impersonal === undefined) return present(warning ?? null, attention);
    present(warning.impersonal, attention);
    if (attention.chosen) setTimeout(() => present(warning, attention), PERSONAL_DELAY_MS);
  }

  return { attend, hideCard, moveCard, showRelayedCard };
}
