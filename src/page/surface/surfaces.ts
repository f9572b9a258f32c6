import type { FrameRequest } from '../../platform/messages';
import type { Card } from '../../platform/requests';
import type { Frame } from '../frame';
import { tellInput } from '../presses';
import type { Surfaces } from '../parts';
import { focusedElement } from '../read/dom';
import { createHoverCard } from './hover-card';
import { createPanels, PRESSES } from './panels';
import { createQuestions } from './questions';
import { openForFrame, replayOf, type Held } from './replay';

/** The cards, notices and questions, for a frame that has one to show. */
export function createSurfaces(frame: Frame): Surfaces {
  const hoverCard = createHoverCard(frame);
  const panels = createPanels(frame);
  const questions = createQuestions(frame, panels, hoverCard.dismiss);
  let isEscapeTaken = false;
  frame.hear(...PRESSES, 'pointerover', 'scroll', 'beforeinput');

  function askAboutLink(held: Held, card: Card): void {
    const { link, url, form } = held;
    const replay = replayOf(held, frame.ask);
    const near = form ? (focusedElement() ?? form) : link;
    void questions.put({ about: 'link', card }, frame.describe(link), link, (choice) => {
      // A dialog gives focus back only within its own frame.
      if (near instanceof HTMLElement || near instanceof SVGElement) near.focus({ preventScroll: true });
      // The worker may have stopped meanwhile, and must have the answer before this page is gone.
      if (choice === 'open') void tellInput(frame, link, url).then(replay);
    });
  }

  function takeEvent(event: Event): boolean {
    const { type, key } = event as KeyboardEvent;
    // Some pages close their dialog when Escape is released.
    const isTaken =
      (type === 'keyup' && key === 'Escape' && isEscapeTaken) ||
      panels.takeEvent(event) ||
      hoverCard.takeEvent(event);
    // An Escape that closes something of ours must not close the page's own dialog too.
    if (isTaken && key === 'Escape') event.preventDefault();
    if (isTaken) event.stopImmediatePropagation();
    if (type === 'keydown') isEscapeTaken = key === 'Escape' && isTaken;
    return isTaken;
  }

  function answer(request: FrameRequest): unknown {
    if (request.type === 'card') hoverCard.takeRelayed(request);
    if (request.type === 'escape') hoverCard.dismiss();
    if (request.type === 'open-for-frame') openForFrame(request);
    return questions.answer(request);
  }

  return { ...questions, showCard: hoverCard.show, askAboutLink, takeEvent, answer };
}
