import type { RelayedOf } from '../../platform/requests';
import type { Ask } from '../connection';
import { attribute, isConnected, nameOf } from '../read/dom';
import { isSubmitter } from '../read/form';
import { effectiveTarget, urlOf } from '../read/link';
import { element } from './overlay';

// "Open anyway" makes the click again, in the link's own frame and with the same keys, so that the browser sends
// what it would have sent: the same Referer, the same cookies, the same fields.

/** A click on a link, or the sending of a form, that the guard has stopped. */
export interface Held {
  /** The link, or else the form or the button that says where the form goes. */
  readonly link: Element;
  /** Where it led then. The page must not be able to swap that while the person decides. */
  readonly url: string | null;
  readonly click: MouseEvent | null;
  /** What was clicked inside the link, or the button that sent the form. */
  readonly control: Element | null;
  readonly form?: HTMLFormElement;
}

/** Does what a held click would have done. */
type Replay = () => Promise<void>;

function likeClick(click: Partial<MouseEvent> | null): MouseEvent {
  const {
    clientX = 0,
    clientY = 0,
    button,
    altKey = false,
    shiftKey = false,
    ctrlKey = false,
    metaKey = false,
  } = click ?? {};
  // Only a main-button click can be replayed. Adding Ctrl, or Cmd on a Mac, makes it act like a middle click.
  const newTab = button === 1 && { [navigator.userAgent.includes('Mac') ? 'metaKey' : 'ctrlKey']: true };
  const keys = { altKey, shiftKey, ctrlKey, metaKey, ...newTab };
  return new MouseEvent('click', {
    bubbles: true,
    cancelable: true,
    composed: true,
    detail: 1,
    view: window,
    clientX,
    clientY,
    ...keys,
  });
}

const asksForNewPlace = ({ ctrlKey, metaKey, shiftKey }: MouseEvent): boolean =>
  ctrlKey || metaKey || shiftKey;

/**
 * Firefox lets a frame open or steer another window only for five seconds after a press in that frame or in one of
 * its own origin. If the top frame took the answer, it may have to do the opening.
 */
function needsTopFrame(target: string): boolean {
  return (
    import.meta.env.FIREFOX &&
    window !== window.top &&
    target !== '_self' &&
    !navigator.userActivation.isActive
  );
}

function replayOfClick({ link, url, click, control }: Held, ask: Ask): Replay {
  const target = effectiveTarget(link);
  const copied = ['rel', 'referrerpolicy', 'download'].flatMap((name) => {
    const value = attribute(link, name);
    return value === null ? [] : [[name, value] as const];
  });
  return async () => {
    const again = likeClick(click);
    if (needsTopFrame(asksForNewPlace(again) ? '_blank' : target)) {
      const place = asksForNewPlace(again) || !/^_(?:top|parent)$/i.test(target) ? '_blank' : '_self';
      const { ctrlKey, metaKey, shiftKey } = again;
      const message = {
        type: 'open-for-frame',
        url: url ?? '',
        target: place,
        keys: { ctrlKey, metaKey, shiftKey },
      } as const;
      await ask({ type: 'relay', to: 'top', message });
    } else if (!isConnected(link) || urlOf(link) !== url)
      element('a', { href: url ?? '', target, ...Object.fromEntries(copied) }).dispatchEvent(again);
    // The click may have been on a control, which the page can have drawn afresh or moved since.
    else (control && link.contains(control) ? control : link).dispatchEvent(again);
  };
}

function withTarget(sender: Element, target: string, send: () => void): void {
  const name = nameOf(sender) === 'form' ? 'target' : 'formtarget';
  const before = attribute(sender, name);
  Element.prototype.setAttribute.call(sender, name, target);
  send();
  if (before === null) Element.prototype.removeAttribute.call(sender, name);
  else Element.prototype.setAttribute.call(sender, name, before);
}

/** The form is not sent if the page has changed its destination meanwhile. */
function replayOfSubmit(form: HTMLFormElement, { link, url, click, control }: Held, ask: Ask): Replay {
  return async () => {
    const submitter = control && isSubmitter(control) && control.form === form ? control : null;
    const again = likeClick(click);
    const send = (): void => {
      if (urlOf(link) !== url) return;
      // Use `requestSubmit` unless modifier keys must be replayed, which Firefox ignores on a form anyway. An image
      // button still sends the point where it was clicked.
      if (import.meta.env.FIREFOX || !submitter || !asksForNewPlace(again))
        return HTMLFormElement.prototype.requestSubmit.call(form, submitter);
      // The page has already handled the real click, so hide the replayed one from it.
      window.addEventListener('click', (event) => event === again && event.stopPropagation(), {
        capture: true,
        once: true,
      });
      submitter.dispatchEvent(again);
    };
    if (!needsTopFrame(effectiveTarget(submitter ?? form))) return send();
    const target = `whereto-${Math.random()}`;
    await ask({ type: 'relay', to: 'top', message: { type: 'open-for-frame', url: null, target } });
    withTarget(submitter ?? form, target, send);
  };
}

export function replayOf(held: Held, ask: Ask): Replay {
  return held.form ? replayOfSubmit(held.form, held, ask) : replayOfClick(held, ask);
}

/** In the top frame: follows a frame's link, or opens an empty tab with a name for it to send its form to. */
export function openForFrame({ url, target, keys = null }: RelayedOf<'open-for-frame'>): void {
  // The link belongs to a child frame, so it must not get this page's address as its referrer, or this page's
  // privileges.
  if (url === null) window.open('', target);
  else if (/^(?:https?|mailto):/.test(url))
    element('a', { href: url, target, rel: 'noreferrer' }).dispatchEvent(likeClick(keys));
}
