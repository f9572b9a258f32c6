import type { PageCheck } from '../../platform/messages';
import type { Card, Choice, Waiver } from '../../platform/requests';
import type { Frame } from '../frame';
import { cardFor, PERSONAL_DELAY_MS } from '../privacy';

/** Warns about the page itself: with a blocking dialog for a danger, or with a notice in the corner for a caution. */
export interface Arrival {
  /** Shows the warning that the latest check calls for, and removes any that no longer applies. */
  readonly update: (check: PageCheck) => void;
  readonly isStopping: () => boolean;
  /** Call when the person moves the pointer or presses something. */
  readonly onInput: () => void;
}

type Form = 'stop' | 'notice';

export function createArrival({ ask, need, parts }: Frame): Arrival {
  let latest: PageCheck | undefined;
  let shown: { readonly form: Form; readonly key: string; close?: (() => void) | undefined } | null = null;
  /** The warnings that the person has dismissed on this page. A check that is already under way doesn't know of them. */
  const waived = new Set<Waiver>();
  /** A page could redirect through guessed addresses, so a personal warning waits until the person has been on it. */
  let cause: 'page' | 'person' = 'page';
  let wait: unknown;

  function takeAnswer(choice: Choice, form: Form, { site }: Card): void {
    if (choice === (form === 'stop' ? 'open' : 'back')) {
      const waivers: Waiver[] = form === 'stop' ? ['stop', 'notice'] : ['notice'];
      for (const waiver of waivers) waived.add(waiver);
      void ask({ type: 'waive', waivers, site });
    }
    // Unless it was waived above, the warning is shown again. So Escape can't be used to get past the dialog.
    shown = null;
    draw();
  }

  function due(): { readonly form: Form; readonly card: Card } | undefined {
    const card = cardFor(latest?.arrival?.warning, cause);
    if (!latest || !card) return undefined;
    const { clickGuard, guardCautions, hoverCard } = latest.settings;
    const stands = (form: Form): boolean => !waived.has(form) && !latest?.arrival?.waived.includes(form);
    if (clickGuard && (card.level === 'danger' || guardCautions) && stands('stop'))
      return { form: 'stop', card };
    return hoverCard !== 'never' && stands('notice') ? { form: 'notice', card } : undefined;
  }

  function draw(): void {
    const arrival = latest?.arrival;
    const { form, card } = due() ?? {};
    if (form && !parts.surfaces) return void need('surfaces').then((surfaces) => surfaces && draw());
    const key = JSON.stringify([form, card]);
    if (key === shown?.key) return;
    const before = shown;
    shown = form ? { form, key } : null;
    before?.close?.();
    const own = shown;
    if (!own || !card || !arrival) return;
    const then = (choice: Choice): unknown => shown === own && takeAnswer(choice, own.form, card);
    own.close = parts.surfaces?.warnAboutPage(own.form, card, arrival.page, then);
  }

  return {
    isStopping: () => due()?.form === 'stop',
    onInput: () => void (wait ??= setTimeout(() => ((cause = 'person'), draw()), PERSONAL_DELAY_MS)),
    update(check) {
      if (check.arrival?.warning.card.level !== latest?.arrival?.warning.card.level)
        void ask({ type: 'recount' });
      latest = check;
      draw();
    },
  };
}
