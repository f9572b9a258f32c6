import type { Card, Choice, Question } from '../../platform/requests';
import type { Connection } from '../connection';
import { focusedElement } from '../read/dom';
import { hasRoom, visibleArea } from './area';
import { buttonsFor, goAway } from './choices';
import type { HoverCard } from './hover-card';
import { element } from './overlay';
import type { Panels } from './panels';
import { t } from './words';

const ROOM = [320, 340] as const;

/** The guard's questions: before a link opens, on arrival at a page, and before a secret is typed. */
export interface Questions {
  /**
   * Asks about a link in the link's own frame if enough of the frame is in view, because only then does the answer
   * count as a user gesture in that frame. All other questions are shown by the top frame.
   */
  readonly put: (question: Question, near: Element, then: (choice: Choice) => void) => Promise<void>;
  /** Blocks the page with a dialog, in the top frame only. Returns a function that closes the dialog. */
  readonly stopPage: (card: Card, then: (choice: Choice) => void) => () => void;
  readonly putForFrame: (question: Question, frameId: number) => Promise<void>;
  readonly takeRelayedAnswer: (choice: Choice) => void;
}

/**
 * Choosing to continue at a secret field applies to the whole tab, so the worker stores that answer and tells every
 * frame.
 */
function isGoingOn({ about }: Question, choice: Choice): boolean {
  return about === 'secret' && choice === 'open';
}

function centre(dialog: HTMLElement, area: DOMRectReadOnly): void {
  for (const side of ['left', 'top', 'width', 'height'] as const)
    dialog.style.setProperty(`--${side}`, `${area[side]}px`);
}

export function createQuestions(connection: Connection, panels: Panels, hoverCard: HoverCard): Questions {
  const { ask, signal } = connection;
  let awaitingAnswer: ((choice: Choice) => void) | null = null;

  function showDialog(
    question: Question,
    near: Element | null,
    area: DOMRectReadOnly | null,
    then: (choice: Choice) => void,
  ): () => void {
    const { card, about } = question;
    const dialog = element('dialog', {
      class: `card guard ${about} ${card.level}`,
      role: 'alertdialog',
      'aria-labelledby': 'headline',
      'aria-describedby': 'detail',
    });
    // The top frame's area changes with the window, so there the style sheet follows it.
    const isInFrame = window !== window.top;
    if (isInFrame && area) centre(dialog, area);
    const close = panels.open({
      content: dialog,
      card,
      // The page can search this text, so it doesn't name the organisation.
      remark: card.mayOpen ? '' : t(about === 'link' ? 'guard.forbidden.link' : 'guard.forbidden.password'),
      buttons: buttonsFor(about, card),
      near,
      show() {
        // The dialog is detached if the root element isn't parsed yet or the page has removed it. A later tick tries
        // again.
        if (!dialog.isConnected) return;
        dialog.removeAttribute('open');
        dialog.showModal();
        dialog.scrollTop = 0;
      },
      onTick() {
        if (isInFrame) void visibleArea(signal).then((now) => hasRoom(now, ROOM) && centre(dialog, now));
        // The frame that asked has been removed, so nothing is left to receive the answer.
        else if (near?.localName === 'iframe' && !near.isConnected) close();
      },
      then(choice) {
        goAway(choice, about, card, connection);
        if (isGoingOn(question, choice))
          void ask({ type: 'waive', waivers: ['stop', 'notice', 'secret'], site: card.site });
        then(choice);
      },
    });
    return close;
  }

  return {
    async put(question, near, then) {
      hoverCard.hide();
      const area = await visibleArea(signal);
      if (window !== window.top && (question.about === 'secret' || !hasRoom(area, ROOM))) {
        awaitingAnswer = then;
        if (await ask({ type: 'relay', to: 'top', message: { type: 'question', ...question } })) return;
      }
      showDialog(question, near, area, then);
    },
    stopPage: (card, then) => showDialog({ about: 'page', card }, null, null, then),
    async putForFrame(question, frameId) {
      hoverCard.dropRelayed();
      showDialog(question, focusedElement(), await visibleArea(signal), (choice) => {
        if (!isGoingOn(question, choice))
          void ask({ type: 'relay', to: frameId, message: { type: 'answer', choice } });
      });
    },
    takeRelayedAnswer(choice) {
      const then = awaitingAnswer;
      awaitingAnswer = null;
      then?.(choice);
    },
  };
}
