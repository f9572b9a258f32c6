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
   * Asks about a link in its own frame if enough of that is in view, since only there is the answer a press in the
   * link's frame. Anything else is asked by the top frame.
   */
  readonly put: (question: Question, near: Element, then: (choice: Choice) => void) => Promise<void>;
  /** Only in the top frame. Gives a way to close the question. */
  readonly stopPage: (card: Card, then: (choice: Choice) => void) => () => void;
  readonly putForFrame: (question: Question, frameId: number) => Promise<void>;
  readonly takeRelayedAnswer: (choice: Choice) => void;
}

/** Going on at a secret field holds for the whole tab, so the worker keeps that answer and tells every frame. */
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
        // A root that the parser has yet to make, or that the page has removed, is waited for.
        if (!dialog.isConnected) return;
        dialog.removeAttribute('open');
        dialog.showModal();
        dialog.scrollTop = 0;
      },
      onTick() {
        if (isInFrame) void visibleArea(signal).then((now) => hasRoom(now, ROOM) && centre(dialog, now));
        // Nobody is left to take the answer.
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
