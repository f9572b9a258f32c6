import type { FrameRequest } from '../../platform/messages';
import type { Card, Choice, Question } from '../../platform/requests';
import type { Link } from '../../url/link';
import type { Connection } from '../connection';
import { focusedElement } from '../read/dom';
import { hasRoom, visibleArea } from './area';
import { buttonsFor, carryOut } from './choices';
import { showNotice } from './notice';
import { element } from './overlay';
import type { Panels } from './panels';
import { t } from './words';

const ROOM = [320, 340] as const;

type Then = (choice: Choice) => void;

/** The guard's questions: before a link opens, on arrival at a page, and before a secret is typed. */
export interface Questions {
  /**
   * Asks about a link in the link's own frame if enough of the frame is in view, because only then does the answer
   * count as a user gesture in that frame. All other questions are shown by the top frame.
   */
  readonly put: (question: Question, subject: Link | undefined, near: Element, then: Then) => Promise<void>;
  /** Stops the top frame's page with a dialog, or shows a notice in its corner. Returns a function that closes it. */
  readonly warnAboutPage: (form: 'stop' | 'notice', card: Card, page: Link, then: Then) => () => void;
  /** Shows another frame's question, or takes the top frame's answer to this one's. */
  readonly answer: (request: FrameRequest) => boolean;
}

function centre(dialog: HTMLElement, area: DOMRectReadOnly): void {
  for (const side of ['left', 'top', 'width', 'height'] as const)
    dialog.style.setProperty(`--${side}`, `${area[side]}px`);
}

export function createQuestions(
  { ask, signal }: Connection,
  panels: Panels,
  hideCard: () => void,
): Questions {
  /** The last question that went to the top frame. An earlier one is closed there, and its answer doesn't count. */
  let relayed: { readonly id: number; readonly then: Then } | undefined;

  const acting =
    (card: Card, subject: Link | undefined, then: Then): Then =>
    (choice) => {
      carryOut(choice, card, subject, ask);
      then(choice);
    };

  function showDialog(
    { card, about }: Question,
    near: Element | null,
    then: Then,
    area?: DOMRectReadOnly,
  ): () => void {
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
      then,
    });
    return close;
  }

  return {
    async put(question, subject, near, afterwards) {
      const then = acting(question.card, subject, afterwards);
      hideCard();
      const area = await visibleArea(signal);
      if (window !== window.top && (question.about === 'secret' || !hasRoom(area, ROOM))) {
        const { id } = (relayed = { id: Math.random(), then });
        if (await ask({ type: 'relay', to: 'top', message: { type: 'question', id, ...question } })) return;
      }
      showDialog(question, near, then, area);
    },
    warnAboutPage(form, card, page, afterwards) {
      const then = acting(card, page, afterwards);
      return form === 'stop'
        ? showDialog({ about: 'page', card }, null, then)
        : showNotice(card, panels, then);
    },
    answer(request) {
      if (request.type === 'answer' && request.id === relayed?.id) relayed.then(request.choice);
      if (request.type !== 'question') return false;
      const { id, frameId: to } = request;
      hideCard();
      const reply: Then = (choice) =>
        void ask({ type: 'relay', to, message: { type: 'answer', id, choice } });
      showDialog(request, focusedElement(), reply);
      return true;
    },
  };
}
