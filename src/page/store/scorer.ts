import type { FrameSettings, PageCheck, Warning } from '../../platform/messages';
import type { RequestOf } from '../../platform/requests';
import type { Ask } from '../connection';
import type { Surroundings, WrittenLink } from '../read/link';
import type { Entry, LinkStore } from './links';

export type Batch = readonly (readonly [Element, Entry])[];

/** Gets verdicts from the worker. Each reply also carries the settings that a frame is allowed to know. */
export interface Scorer {
  readonly settings: () => FrameSettings;
  /** The cards of some links by index, or undefined if the worker didn't answer. With `all`, honest links get one too. */
  readonly cardsFor: (
    links: readonly WrittenLink[],
    all?: boolean,
  ) => Promise<Map<number, Warning> | undefined>;
  readonly checkPage: (request: RequestOf<'check-page'>) => Promise<PageCheck | undefined>;
  /** Scores a batch and stores its verdicts. False if the worker didn't answer. */
  readonly score: (batch: Batch) => Promise<boolean>;
  /** Call after a change of settings. */
  readonly startOver: () => void;
}

export function createScorer(ask: Ask, store: LinkStore, surroundings: () => Surroundings): Scorer {
  let settings: FrameSettings = {
    active: true,
    hoverCard: 'warnings',
    clickGuard: true,
    guardCautions: false,
    plainPathsAreQuiet: false,
  };
  let generation = 0;

  async function withSettings<Reply extends { settings: FrameSettings }>(
    asking: Promise<Reply | undefined>,
  ): Promise<Reply | undefined> {
    const asked = generation;
    const reply = await asking;
    if (reply && asked === generation) ({ settings } = reply);
    return reply;
  }

  const cardsFor: Scorer['cardsFor'] = async (links, all = false) => {
    const reply = await withSettings(
      ask({
        type: 'score',
        ...surroundings(),
        links: links.map(({ href, text, role, cut }) => ({ href, text, role, cut })),
        all,
      }),
    );
    return reply && new Map(reply.cards);
  };

  return {
    cardsFor,
    checkPage: (request) => withSettings(ask(request)),
    settings: () => settings,
    async score(batch) {
      const cards = await cardsFor(batch.map(([, entry]) => entry));
      if (!cards) return false;
      batch.forEach(([element, entry], index) => store.keep(element, entry, cards.get(index)));
      if (!settings.active) for (const element of store.entries.keys()) store.forget(element);
      return true;
    },
    startOver() {
      generation++;
      settings = { ...settings, active: true };
      store.startOver();
    },
  };
}
