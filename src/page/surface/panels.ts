import { t } from '../../platform/i18n';
import type { Choice } from '../../platform/messages';
import type { Card } from '../../platform/requests';
import { cardBody } from './card';
import { focusedElement, isFromPointer, pointedElement } from '../read/dom';
import { element, mount, type Overlay } from './overlay';

/** A surface of ours with buttons. */
interface Panel extends Overlay {
  readonly content: HTMLElement;
  readonly choices: ReadonlyMap<Element, Choice>;
  readonly choose: (choice: Choice) => void;
}

export interface Panels {
  readonly confirmOpening: (card: Card, near: Element | null, then: (choice: Choice) => void) => void;
  readonly showNotice: (card: Card, then: (choice: Choice) => void) => () => void;
  readonly takeEvent: (event: MouseEvent | KeyboardEvent) => boolean;
}

export function createPanels(signal: AbortSignal): Panels {
  const panels = new Set<Panel>();

  function openPanel(
    content: HTMLElement,
    labels: readonly (readonly [Choice, string])[],
    near: Element | null,
    then: (choice: Choice) => void,
  ): void {
    const choices = new Map(
      labels.map(([choice, label]) => [element('button', { type: 'button', class: choice }, label), choice]),
    );
    content.append(element('div', { class: 'buttons' }, ...choices.keys()));
    const panel: Panel = {
      ...mount(content, near, signal),
      content,
      choices,
      choose(choice) {
        if (!panels.delete(panel)) return;
        // Closing, unlike removing, gives focus back to the link.
        if (content instanceof HTMLDialogElement) content.close();
        panel.remove();
        then(choice);
      },
    };
    panels.add(panel);
    content.addEventListener('close', () => panel.choose('back'));
  }

  /** Asks before a link that warns opens. Going back is the default, and what Escape does. */
  function confirmOpening(card: Card, near: Element | null, then: (choice: Choice) => void): void {
    for (const panel of panels) if (panel.content instanceof HTMLDialogElement) panel.choose('back');
    const dialog = element(
      'dialog',
      {
        class: `card guard ${card.level}`,
        role: 'alertdialog',
        'aria-labelledby': 'headline',
        'aria-describedby': 'detail',
      },
      ...cardBody(card),
    );
    const labels = [
      ['back', t('guard.back')],
      ...(card.realSite ? [['real', t('guard.real', { realSite: card.realSite })] as const] : []),
      ['open', t('guard.open')],
      ['inspect', t('guard.inspect')],
    ] as const;
    openPanel(dialog, labels, near, then);
    dialog.showModal();
  }

  /** Warns, in a corner, about the page's own address. Gives a way to take the warning down. */
  function showNotice(card: Card, then: (choice: Choice) => void): () => void {
    const notice = element(
      'div',
      { class: `card notice ${card.level}`, popover: 'manual', role: 'alert' },
      ...cardBody(card),
    );
    const labels = [
      ['back', t('guard.dismiss')],
      ['inspect', t('guard.inspect')],
    ] as const;
    openPanel(notice, labels, null, then);
    notice.showPopover();
    return () => [...panels].find(({ content }) => content === notice)?.choose('back');
  }

  /**
   * Takes an event that is meant for a panel, and tells whether it did. This runs on the window before
   * the page's own listeners, so a page that stops or cancels events can't disable the buttons.
   */
  function takeEvent(event: MouseEvent | KeyboardEvent): boolean {
    if (panels.size === 0) return false;
    const [target] = event.composedPath();
    const panel = [...panels].find(
      ({ host, content }) => target === host || (target instanceof Node && content.contains(target)),
    );
    if (!panel) return false;
    event.stopImmediatePropagation();
    if (event instanceof KeyboardEvent) {
      if (event.key === 'Escape') {
        // Otherwise it would go on to close a dialog of the page's own.
        event.preventDefault();
        panel.choose('back');
      } else if (event.repeat && event.key === 'Enter') event.preventDefault();
      return true;
    }
    // The second half of a double click on the link must not answer the question.
    if (event.type !== 'click' || event.detail > 1) return true;
    const button = isFromPointer(event) ? pointedElement(event) : focusedElement();
    const choice = button && panel.choices.get(button);
    if (choice) panel.choose(choice);
    return true;
  }

  return { confirmOpening, showNotice, takeEvent };
}
