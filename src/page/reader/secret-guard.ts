import type { PageWarning, SecretField } from '../../platform/messages';
import type { Choice } from '../../platform/requests';
import type { Link } from '../../url/link';
import { clickedElement } from '../read/click';
import { closestDrawn, elementsIn, focusedElement, isDrawn } from '../read/dom';
import { isPasswordField, isSubmitter, takesText } from '../read/form';
import { PAGE } from '../read/tree';
import { cardFor } from '../surface/privacy';
import type { Arrival } from './arrival';
import { fieldsIn, secretIn } from './secret-fields';
import type { ReaderParts } from './parts';

/** Asks before a secret is typed or sent. It decides at once, by the answers that the frame already holds. */
export interface SecretGuard {
  /** Focus, a click, a key or input. Tells whether it took the event. */
  readonly onUse: (event: Event) => boolean;
  readonly onSubmit: (event: Event) => boolean;
  /** Call when the page is read again, since its fields may have changed too. */
  readonly forgetFields: () => void;
  /** Call when an answer has come, since the person may have reached a field before it. */
  readonly askIfInField: () => void;
  /** The page that warns, if this frame shows a field that would be asked about. */
  readonly warnedPage: () => Link | undefined;
  /** Call when the person has chosen to go on, in any frame of the tab. */
  readonly goOn: () => void;
}

/** A form has its secrets among its first fields. */
const MOST_FIELDS = 50;
/** The worker stops after half a minute. */
const WAKE_EVERY_MS = 10_000;

/** A script may send a form from a button that would not do so by itself. */
const isButton = (element: Element | null): element is HTMLButtonElement | HTMLInputElement =>
  element instanceof HTMLButtonElement || (element !== null && isSubmitter(element));

/** A password manager can fill a field that never had focus. A page may fill in a user name by itself. */
const filledSecrets = (): Element[] =>
  Array.from(elementsIn(document, 'input, textarea'))
    .filter((field) => takesText(field) && (field as HTMLInputElement).value)
    .slice(0, MOST_FIELDS)
    .filter((field) => isDrawn(field) && (secretIn(field) ?? 'user-name') !== 'user-name');

/** `refresh` reads the page again, and gives the check that is under way, if one is. */
export function createSecretGuard(
  { page, questions, ask, isAlive }: ReaderParts,
  arrival: Arrival,
  refresh: () => Promise<void> | undefined,
): SecretGuard {
  /** What an open question is about. */
  let asking: { readonly field: HTMLElement; readonly page: Link } | null = null;
  /** The person has chosen to go on, and the worker's new answers are on their way. */
  let isGoingOn = false;
  let wokenAt = -Infinity;
  /** The form in which the last key was Enter. */
  let enteredIn: HTMLFormElement | null = null;
  /** What is to be done when the check that is under way has found nothing. */
  let waiting: (() => void) | undefined;

  /** Telling a field's kind reads the page around it, which is too much for every key. */
  let kinds = new WeakMap<Element, SecretField | null>();

  function warningAt(field: Element | null): PageWarning | undefined {
    if (isGoingOn || !takesText(field)) return undefined;
    // A page can make a field a password's between two keys.
    if (!kinds.has(field) || (isPasswordField(field) && kinds.get(field) === null))
      kinds.set(field, secretIn(field));
    const secret = kinds.get(field);
    return secret ? page.latest()?.fields[secret] : undefined;
  }

  function takeAnswer(choice: Choice): void {
    if (!asking) return;
    const { field, page: link } = asking;
    asking = null;
    if (choice === 'inspect') void ask({ type: 'inspect', link });
    if (choice === 'report') void ask({ type: 'report', links: [link] });
    // Left in the field, the person would be asked again at once. And focus that a dialog gave back has no caret.
    field.blur();
    if (choice !== 'open') return;
    isGoingOn = true;
    field.focus();
  }

  /** Tells whether the field warns. */
  function askAbout(field: Element | null, cause: 'page' | 'person'): boolean {
    const found = warningAt(field);
    const card = cardFor(found?.warning, cause);
    if (!found || !card || !takesText(field) || !isAlive()) return false;
    if (asking || arrival.isStopping()) return true;
    asking = { field, page: found.page };
    void questions.put({ about: 'secret', card }, field, takeAnswer);
    return true;
  }

  function hold(event: Event): true {
    event.preventDefault();
    event.stopImmediatePropagation();
    return true;
  }

  /** A press may bring up a field under a new title, and the answer about that should not wait for the worker to start. */
  function wakeWorker({ timeStamp }: Event): void {
    if (timeStamp - wokenAt < WAKE_EVERY_MS) return;
    wokenAt = timeStamp;
    void ask({ type: 'wake' });
  }

  const secretsOf = (form: HTMLFormElement | null): Element[] =>
    form ? PAGE.controlsOf(form).slice(0, MOST_FIELDS).filter(secretIn) : [];

  /**
   * Holds what sends a form with a secret, if the page warns or has changed since it was judged. The page has not heard
   * of the event yet, so all that it does on `again` happens in its usual order.
   */
  function holdSending(event: Event, form: HTMLFormElement | null, again: () => void): boolean {
    const secrets = isGoingOn ? [] : secretsOf(form);
    const warns = (): boolean => secrets.some((field) => askAbout(field, 'page'));
    if (warns()) return hold(event);
    const checking = secrets.length > 0 && refresh();
    if (!checking) return false;
    // A double click is sent once, since the page could not disable its button after the first.
    waiting = again;
    void checking.then(() => waiting === again && (warns() || again()));
    return hold(event);
  }

  function onUse(event: Event): boolean {
    const [isFocus, isClick] = [event.type === 'focusin', event.type === 'click'];
    const { key } = event as KeyboardEvent;
    const field = focusedElement();
    const isEnter = event.type === 'keydown' && key === 'Enter';
    if (isClick || isEnter) wakeWorker(event);
    // Focus that moves inside a shadow tree raises no event outside it.
    if ((isFocus || isClick || key === 'Tab') && takesText(field)) void refresh();
    // A press moves the focus to its button a moment before the click, which then need not wait for an answer.
    else if (isFocus && isButton(field)) void refresh();
    // A script can move the focus too.
    if (askAbout(field, isFocus ? 'page' : 'person')) return hold(event);
    // A script can send the fields from any element.
    if ((isClick || isEnter) && filledSecrets().some((filled) => askAbout(filled, 'page')))
      return hold(event);
    enteredIn = isEnter && field instanceof HTMLInputElement ? field.form : null;
    const clicked = isClick ? clickedElement(event as MouseEvent) : null;
    const button = closestDrawn(clicked, isButton);
    // The page may draw the button's icon or text anew while the click waits.
    const again = (): unknown =>
      (clicked?.isConnected ? clicked : button)?.dispatchEvent(new PointerEvent('click', event));
    return isButton(button) && holdSending(event, button.form, again);
  }

  function onSubmit(event: Event): boolean {
    const form = event.target instanceof HTMLFormElement ? event.target : null;
    // Enter clicks a form's button, and sends one that has none by itself.
    const isByEnter = form === enteredIn && !(event as SubmitEvent).submitter;
    enteredIn = null;
    if (isByEnter) return holdSending(event, form, () => HTMLFormElement.prototype.requestSubmit.call(form));
    // A script that sends a form goes on at once, and may clear the fields, so its form never waits.
    return secretsOf(form).some((field) => askAbout(field, 'page')) && hold(event);
  }

  return {
    onUse,
    onSubmit,
    forgetFields: () => void (kinds = new WeakMap()),
    askIfInField: () => void askAbout(focusedElement(), 'page'),
    warnedPage: () => fieldsIn(document).slice(0, MOST_FIELDS).map(warningAt).find(Boolean)?.page,
    goOn() {
      takeAnswer('open');
      // The tab's page and this frame's may each warn, and the person has answered for only one.
      void page.check().then(() => (isGoingOn = false));
    },
  };
}
