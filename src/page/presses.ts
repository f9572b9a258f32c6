// Tells the worker what a person presses. With that, worker/trail.ts knows their navigations from a page's own.
import type { Frame } from './frame';
import { clickedElement } from './read/click';
import { closestDrawn } from './read/dom';
import { anchorAround, resolvedUrl } from './read/link';

const CONTROLS = ':any-link, button, input, textarea, select, label, [role=button], [role=link], [onclick]';
const isControl = (element: Element): boolean => Element.prototype.matches.call(element, CONTROLS);

export async function tellInput(
  { ask, describe }: Frame,
  element: Element | null,
  /** The address that the person chose to open anyway. */
  heldUrl?: string | null,
): Promise<void> {
  const { href, text = '', page = '', role } = describe(element) ?? {};
  const url = heldUrl ?? (element && href && resolvedUrl(element, href));
  // A form's query will have what the person typed.
  const link = url
    ? { url: role ? url.replace(/\?.*/s, '') : url, text, page, isAnyway: Boolean(heldUrl) }
    : undefined;
  await ask({ type: 'input', link });
}

/**
 * Gives the listener for presses and clicks. A link is reported when it is pressed, because the context menu can open it
 * and because Chrome drops a message if its page unloads before the worker has started. It is reported again when it
 * is clicked, because its address may have changed. Of other input only the first matters.
 */
export function reportInput(frame: Frame): (event: Event) => void {
  let isTouched = false;
  return (event) => {
    if (event.type === 'pageshow') isTouched = false;
    if (!/^(?:pointerdown|keydown|wheel|click|auxclick)$/.test(event.type)) return;
    const pressed = event instanceof MouseEvent && event.type !== 'wheel' ? clickedElement(event) : null;
    // People click idly on a page that keeps them waiting, and it is still the page that moves on.
    if (pressed && !closestDrawn(pressed, isControl) && getComputedStyle(pressed).cursor !== 'pointer')
      return;
    const link = anchorAround(pressed, (event as MouseEvent).button > 0);
    if (link || !isTouched) void tellInput(frame, frame.settings().active ? link : null);
    isTouched = true;
  };
}
