import type { Card, Choice } from '../../platform/requests';
import type { Connection } from '../connection';
import { focusedElement, isFromPointer, pointedElement } from '../read/dom';
import { cardBody } from './draw-card';
import { element, keepShowing, mount, type Overlay } from './overlay';

/** Describes a panel with buttons, which is a modal `<dialog>` or a popover. */
export interface PanelPlan {
  readonly content: HTMLElement;
  readonly card: Card;
  /** Says why a button is missing. */
  readonly remark?: string;
  readonly buttons: readonly (readonly [Choice, string])[];
  readonly near: Element | null;
  /** Opens the content, at first and again whenever the page has removed or covered it. */
  readonly show: () => void;
  /** Runs a few times a second while it is the foremost panel. */
  readonly onTick?: () => void;
  /** Escape, and a click beside a dialog, choose `back`. */
  readonly then: (choice: Choice) => void;
}

interface Panel extends Overlay {
  readonly content: HTMLElement;
  readonly choices: ReadonlyMap<Element, Choice>;
  readonly choose: (choice: Choice) => void;
  /** A pointer has gone down since the panel opened. The press that opened the panel must not also answer it. */
  isArmed: boolean;
  /** When a character was last typed while the panel had the keyboard. */
  typedAt: number;
}

export interface Panels {
  /** Returns a function that closes the panel, as Escape would. */
  readonly open: (plan: PanelPlan) => () => void;
  /**
   * Handles an event that is meant for a panel, and returns whether it did. This runs on the window before the page's
   * own listeners. So the page can't disable our buttons, or treat a press on one as a reason to close its own dialog.
   */
  readonly takeEvent: (event: Event) => boolean;
}

/** A space or Enter this soon after a letter is part of what the person was typing, so it doesn't press a button. */
const STILL_TYPING_MS = 800;

/** Beside the events that every frame hears, these must not reach the page from a panel either. */
export const PRESSES = 'pointerup mouseup dblclick touchstart touchend focus blur focusout'.split(' ');
/** These events are never a panel's, so they always reach the page. */
const UNSTOPPED = /^(?:pointer(?:over|move|out)|scroll|wheel|page\w+)$/;

const isModal = ({ content }: Pick<Panel, 'content'>): boolean => content.localName === 'dialog';

export function createPanels({ signal, isAlive }: Connection): Panels {
  const panels = new Set<Panel>();
  const modal = (): Panel | undefined => [...panels].find(isModal);
  signal.addEventListener('abort', () => panels.clear());

  function open({ content, card, remark, buttons, near, show, onTick, then }: PanelPlan): () => void {
    if (isModal({ content })) modal()?.choose('back');
    const choices = new Map(
      buttons.map(([choice, label]) => [element('button', { class: choice }, label), choice]),
    );
    // If the extension is removed meanwhile, the form still closes the dialog.
    content.append(
      ...cardBody(card, remark),
      element('form', { class: 'buttons', method: 'dialog' }, ...choices.keys()),
    );
    const panel: Panel = {
      ...mount(content, near, signal),
      content,
      choices,
      isArmed: false,
      typedAt: -Infinity,
      choose(choice) {
        if (!panels.has(panel)) return;
        stop();
        // Closing, unlike removing, gives focus back.
        if (content instanceof HTMLDialogElement) content.close();
        panel.remove();
        panels.delete(panel);
        then(choice);
      },
    };
    const stop = keepShowing(content, isAlive, () => {
      const isForemost = (modal() ?? panel) === panel;
      content.style.opacity = isForemost ? '' : '0';
      if (!isForemost) return;
      if (panel.raise()) show();
      onTick?.();
    });
    panels.add(panel);
    content.addEventListener('close', () => panel.choose('back'));
    show();
    return () => panel.choose('back');
  }

  function takeKey(event: KeyboardEvent, panel: Panel): void {
    const { key, repeat, timeStamp } = event;
    const isTyping = key !== 'Tab' && timeStamp - panel.typedAt < STILL_TYPING_MS;
    if (key.length === 1 && (key !== ' ' || isTyping) && !event.ctrlKey && !event.metaKey)
      panel.typedAt = timeStamp;
    if (key === 'Tab') panel.typedAt = -Infinity;
    // A held key or continued typing must not press a button.
    if (repeat || isTyping) event.preventDefault();
    if (key === 'Escape' && event.type === 'keydown') panel.choose('back');
  }

  function takePress(event: MouseEvent, panel: Panel): void {
    const isClick = event.type === 'click';
    panel.isArmed ||= event.type === 'pointerdown';
    // The second half of a double click on the link must neither answer the question nor move the focus.
    if (isClick || event.detail > 1) event.preventDefault();
    if (!isClick || event.detail > 1 || (isFromPointer(event) && !panel.isArmed)) return;
    const choice = panel.choices.get(
      (isFromPointer(event) ? pointedElement(event) : focusedElement()) as Element,
    );
    const { left, right, top, bottom } = panel.content.getBoundingClientRect();
    const { clientX: x, clientY: y } = event;
    if (choice) panel.choose(choice);
    else if (isFromPointer(event) && (x < left || x > right || y < top || y > bottom)) panel.choose('back');
  }

  function takeEvent(event: Event): boolean {
    if (panels.size === 0 || UNSTOPPED.test(event.type)) return false;
    const isPress = event instanceof MouseEvent || event.type.startsWith('touch');
    const target =
      event instanceof MouseEvent && event.detail > 0 ? pointedElement(event) : event.composedPath()[0];
    const ends = [
      target,
      event instanceof FocusEvent ? event.relatedTarget : isPress ? null : focusedElement(),
    ];
    const isAt = ({ host, content }: Panel): boolean =>
      ends.some((end) => end === host || (end instanceof Node && content.contains(end)));
    // If the page has moved the focus out of our dialog, key events are left to the click guard and the secret guard.
    const isForModal = isPress || event instanceof FocusEvent || target === document.body;
    const panel = (isForModal ? modal() : undefined) ?? [...panels].find(isAt);
    if (!panel) return false;
    if (event instanceof KeyboardEvent) takeKey(event, panel);
    else if (event instanceof MouseEvent) takePress(event, panel);
    return true;
  }

  return { open, takeEvent };
}
