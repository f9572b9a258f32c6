import type { PageCheck, PageWarning } from '../../platform/messages';
import type { Card, Choice, Waiver } from '../../platform/requests';
import { showNotice } from './notice';
import type { ReaderParts } from './parts';
import { cardFor, untilPersonIsHere } from '../surface/privacy';

/** Warns about the page itself. A danger stops it with the question, and a caution shows the notice. */
export interface Arrival {
  /** Shows what the latest check calls for, and takes down what it no longer does. */
  readonly update: (check: PageCheck) => void;
  readonly isStopping: () => boolean;
}

type Form = 'stop' | 'notice';

export function createArrival(parts: ReaderParts): Arrival {
  const { ask, badge, panels, questions } = parts;
  let latest: PageCheck | undefined;
  let shown: { readonly form: Form; readonly key: string; close?: () => void } | null = null;
  /** The answers given on this page. A check that is under way doesn't know them yet. */
  const waived = new Set<Waiver>();
  let person: 'unneeded' | 'awaited' | 'here' = 'unneeded';

  function formFor({ level }: Card, { settings, arrival }: PageCheck): Form | null {
    const stands = (form: Form): boolean => !waived.has(form) && !arrival?.waived.includes(form);
    if (settings.clickGuard && (level === 'danger' || settings.guardCautions) && stands('stop'))
      return 'stop';
    return settings.hoverCard !== 'never' && stands('notice') ? 'notice' : null;
  }

  function takeAnswer(choice: Choice, form: Form, { site }: Card, { page }: PageWarning): void {
    if (choice === 'inspect') void ask({ type: 'inspect', link: page });
    if (choice === 'report') void ask({ type: 'report', links: [page] });
    if (choice === (form === 'stop' ? 'open' : 'back')) {
      const waivers: Waiver[] = form === 'stop' ? ['stop', 'notice'] : ['notice'];
      for (const waiver of waivers) waived.add(waiver);
      void ask({ type: 'waive', waivers, site });
    }
    // After any other answer the warning comes back, so Escape is no way past the question.
    shown = null;
    draw();
  }

  function draw(): void {
    const arrival = latest?.arrival;
    const card = cardFor(arrival?.warning, person === 'here' ? 'person' : 'page');
    const form = latest && card && formFor(card, latest);
    const key = JSON.stringify([form, card]);
    if (key === shown?.key) return;
    const before = shown;
    shown = form ? { form, key } : null;
    before?.close?.();
    const own = shown;
    if (!own || !card || !arrival) return;
    const then = (choice: Choice): unknown => shown === own && takeAnswer(choice, own.form, card, arrival);
    own.close = own.form === 'stop' ? questions.stopPage(card, then) : showNotice(card, parts, panels, then);
  }

  return {
    isStopping: () => shown?.form === 'stop',
    update(check) {
      const warning = check.arrival?.warning;
      if (warning?.card.level !== latest?.arrival?.warning.card.level) badge.markChanged();
      badge.update();
      latest = check;
      draw();
      // A page could send itself from guess to guess to learn a person's own sites, so those wait for the person.
      if (warning?.kind !== 'personal' || person !== 'unneeded') return;
      person = 'awaited';
      void untilPersonIsHere().then(() => {
        person = 'here';
        draw();
      });
    },
  };
}
