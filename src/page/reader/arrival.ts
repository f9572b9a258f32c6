import type { PageCheck, PageWarning } from '../../platform/messages';
import type { Card, Choice, Waiver } from '../../platform/requests';
import { showNotice } from '../surface/notice';
import type { ReaderParts } from './parts';
import { cardFor, untilPersonIsHere } from '../privacy';

/** Warns about the page itself: with a blocking dialog for a danger, or with a notice in the corner for a caution. */
export interface Arrival {
  /** Shows the warning that the latest check calls for, and removes any that no longer applies. */
  readonly update: (check: PageCheck) => void;
  readonly isStopping: () => boolean;
}

type Form = 'stop' | 'notice';

export function createArrival(parts: ReaderParts): Arrival {
  const { ask, badge, panels, questions } = parts;
  let latest: PageCheck | undefined;
  let shown: { readonly form: Form; readonly key: string; close?: () => void } | null = null;
  /** The warnings that the person has dismissed on this page. A check that is already under way doesn't know of them. */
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
    // Unless it was waived above, the warning is shown again. So Escape can't be used to get past the dialog.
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
      // A page could redirect through guessed addresses to learn which sites this person protects. So a personal
      // warning is shown only after the person has moved the pointer or pressed a key.
      if (warning?.kind !== 'personal' || person !== 'unneeded') return;
      person = 'awaited';
      void untilPersonIsHere().then(() => {
        person = 'here';
        draw();
      });
    },
  };
}
