import type { Choice, Question } from '../../platform/requests';
import type { Connection } from '../connection';
import { focusedElement } from '../read/dom';
import { hasRoom, visibleArea } from './area';
import type { HoverCard } from './hover-card';
import { leaveSite } from './leave';
import { element } from './overlay';
import type { PanelPlan, Panels } from './panels';
import { t } from './words';

const ROOM = [320, 340] as const;

/** The guard's questions: before a link opens, and before a password is typed. */
export interface Questions {
  /**
   * Asks about a link in its own frame if enough of that is in view, since only there is the answer a press in the
   * link's frame. Anything else is asked by the top frame.
   */
  readonly put: (question: Question, near: Element, then: (choice: Choice) => void) => Promise<void>;
  readonly putForFrame: (question: Question, frameId: number) => Promise<void>;
  readonly takeRelayedAnswer: (choice: Choice) => void;
}

/** The first is the default. */
function buttonsFor({ about, card: { realSite, mayOpen, mayReport } }: Question): PanelPlan['buttons'] {
  return [
    about === 'link' ? ['back', t('guard.back')] : ['leave', t('guard.leave')],
    ...(realSite ? [['real', t('guard.real').replace('{realSite}', () => realSite)] as const] : []),
    ...(mayOpen ? [['open', t(about === 'link' ? 'guard.open' : 'guard.continue')] as const] : []),
    ['inspect', t('guard.inspect')],
    ...(mayReport ? [['report', t('guard.report')] as const] : []),
  ];
}

/** Going on at a password field holds for the whole tab, so the worker keeps that answer and tells every frame. */
function isGoingOn({ about }: Question, choice: Choice): boolean {
  return about === 'password' && choice === 'open';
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
    area: DOMRectReadOnly,
    then: (choice: Choice) => void,
  ): void {
    const { card, about } = question;
    const dialog = element('dialog', {
      class: `card guard ${card.level}`,
      role: 'alertdialog',
      'aria-labelledby': 'headline',
      'aria-describedby': 'detail',
    });
    // The top frame's area changes with the window, so there the style sheet follows it.
    const isInFrame = window !== window.top;
    if (isInFrame) centre(dialog, area);
    const close = panels.open({
      content: dialog,
      card,
      // The page can search this text, so it doesn't name the organisation.
      remark: card.mayOpen ? '' : t(`guard.forbidden.${about}`),
      buttons: buttonsFor(question),
      near,
      show() {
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
        if (choice === 'leave') leaveSite(connection);
        // A link's page stays, but a false sign-in page is replaced.
        if (choice === 'real')
          void ask({ type: 'open', url: `https://${card.realSite}/`, inNewTab: about === 'link' });
        if (isGoingOn(question, choice)) void ask({ type: 'sign-in-anyway', site: card.site });
        then(choice);
      },
    });
  }

  return {
    async put(question, near, then) {
      hoverCard.hide();
      const area = await visibleArea(signal);
      if (window !== window.top && (question.about === 'password' || !hasRoom(area, ROOM))) {
        awaitingAnswer = then;
        if (await ask({ type: 'relay', to: 'top', message: { type: 'question', ...question } })) return;
      }
      showDialog(question, near, area, then);
    },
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
