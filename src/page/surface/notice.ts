import type { Card, Choice } from '../../platform/requests';
import type { Frame } from '../frame';
import { focusedElement } from '../read/dom';
import { ownAddress } from '../read/link';
import { element } from './overlay';
import type { Panels } from './panels';
import { cardFor, PERSONAL_DELAY_MS } from './privacy';
import { t } from './words';

async function personIsHere(): Promise<void> {
  const arrived = new AbortController();
  await new Promise((resolve) => {
    for (const type of ['pointermove', 'pointerdown', 'keydown']) {
      window.addEventListener(type, ({ isTrusted }) => isTrusted && resolve(null), {
        capture: true,
        signal: arrived.signal,
      });
    }
  });
  arrived.abort();
  await new Promise((resolve) => setTimeout(resolve, PERSONAL_DELAY_MS));
}

/** On a narrow screen the notice would cover the field that the person is in, so it moves to the other end. */
function dodgeFocus(notice: HTMLElement): void {
  const focused = focusedElement();
  if (!focused || focused === document.body || notice.contains(focused)) return;
  const field = Element.prototype.getBoundingClientRect.call(focused);
  const { left, right, top, bottom } = notice.getBoundingClientRect();
  if (field.right < left || field.left > right || field.bottom < top || field.top > bottom) return;
  notice.classList.toggle('low', field.top + field.bottom < innerHeight);
}

function showNotice(card: Card, panels: Panels, then: (choice: Choice) => void): () => void {
  const notice = element('div', { class: `card notice ${card.level}`, popover: 'manual', role: 'alert' });
  return panels.open({
    content: notice,
    card,
    buttons: [
      ['back', t('guard.dismiss')],
      ['inspect', t('guard.inspect')],
      ...(card.mayReport ? [['report', t('guard.report')] as const] : []),
    ],
    near: null,
    // A root that the parser has yet to make, or that the page has removed, is waited for.
    show: () => notice.isConnected && notice.showPopover(),
    onTick: () => dodgeFocus(notice),
    then,
  });
}

/** Warns once if the page's own address is dangerous, and takes the warning down if that is no longer so. Tells whether it warns at all. */
export type CheckOwnAddress = () => Promise<boolean>;

export function createNotice({ scorer, ask }: Frame, panels: Panels): CheckOwnAddress {
  /** It stays set once the person has dismissed the notice, so that it shows only once. */
  let takeDown: (() => void) | null = null;
  let checks = 0;

  return async () => {
    if (window !== window.top || !/^(?:blob:)?https?:/.test(ownAddress())) return false;
    const check = ++checks;
    const link = { href: ownAddress(), text: '', role: 'page' } as const;
    const cards = await scorer.cardsFor([link]);
    const warning = cards?.get(0);
    const show = (card: Card): void => {
      if (check !== checks) return;
      takeDown ??= showNotice(card, panels, (choice) => {
        if (choice === 'inspect') void ask({ type: 'inspect', link });
        if (choice === 'report') void ask({ type: 'report', links: [link] });
      });
    };
    const [first, own] = [cardFor(warning, 'page'), cardFor(warning, 'person')];
    if (first?.level === 'danger') show(first);
    // A page could send itself from guess to guess to learn a person's own sites, so those wait for the person.
    else if (own?.level === 'danger') void personIsHere().then(() => show(own));
    else if (cards) {
      takeDown?.();
      takeDown = null;
    }
    return warning !== undefined;
  };
}
