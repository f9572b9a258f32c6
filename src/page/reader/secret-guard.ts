import type { PageWarning, SecretField } from '../../platform/messages';
import type { Choice } from '../../platform/requests';
import type { Link } from '../../url/link';
import { clickedElement } from '../read/click';
import { closestDrawn, elementsIn, focusedElement, isDrawn, shadowOf } from '../read/dom';
import { isPasswordField, isSubmitter, isTextField, takesText } from '../read/form';
import { PAGE } from '../read/tree';
import { cardFor } from '../privacy';
import type { Arrival } from './arrival';
import { fieldsIn, secretIn } from './secret-fields';
import type { ReaderParts } from './parts';

/**
 * Asks the person before a secret is typed or sent. It decides synchronously, from the verdicts that the frame already
 * has.
 */
export interface SecretGuard {
  /** Call on focus, a press, a click, a key or input. Returns true if it blocked the event. */
  readonly onUse: (event: Event) => boolean;
  readonly onSubmit: (event: Event) => boolean;
  /** Call when the page is read again, since its fields may have changed too. */
  readonly forgetFields: () => void;
  /** Call when the worker's verdict arrives, since the person may already be in a field by then. */
  readonly askIfInField: () => void;
  /** If this frame shows a field that the guard would ask about, the page that the warning is about. */
  readonly warnedPage: () => Link | undefined;
  /** Call when the person has chosen to go on, in any frame of the tab. */
  readonly goOn: () => void;
}

/** Only this many fields are examined, since a form's secret fields are among its first. */
const MOST_FIELDS = 50;
/** A recovery phrase is not among these. It warns on any little-known site, but is only ever typed or pasted. */
const FILLED_BY_BROWSER: readonly SecretField[] = ['password', 'card', 'code'];
/** The browser stops an idle worker after half a minute. */
const WAKE_EVERY_MS = 10_000;

/** Any `<button>` counts, since a script may submit the form from one that isn't a submit button. */
const isButton = (element: Element | null): element is HTMLButtonElement | HTMLInputElement =>
  element instanceof HTMLButtonElement || (element !== null && isSubmitter(element));

function* textFieldsWithin(root: Document | ShadowRoot): Generator<HTMLInputElement | HTMLTextAreaElement> {
  for (const element of elementsIn(root, '*')) {
    const shadow = shadowOf(element);
    if (shadow) yield* textFieldsWithin(shadow);
    else if (isTextField(element)) yield element;
  }
}

/**
 * The secret fields that hold a value, since a password manager can fill a field that never had focus. User names don't
 * count, because a page may fill those in itself.
 */
const filledSecrets = (): Element[] =>
  Array.from(textFieldsWithin(document))
    .filter(({ value }) => value)
    .slice(0, MOST_FIELDS)
    .filter(
      (field) =>
        (isDrawn(field) || isPasswordField(field)) && (secretIn(field) ?? 'user-name') !== 'user-name',
    );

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
  /** The form in which the person has just pressed Enter. */
  let enteredIn: HTMLFormElement | null = null;
  /** Repeats the held click or submit, if the check that is under way finds no warning. */
  let waiting: (() => void) | undefined;

  /**
   * Caches each field's kind. Working it out means reading the page around the field, which is too slow for every key.
   */
  let kinds = new WeakMap<Element, SecretField | null>();

  function warningAt(field: Element | null): PageWarning | undefined {
    if (isGoingOn || !takesText(field)) return undefined;
    // A page can turn a field into a password field between two keystrokes.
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
    // If the focus stayed in the field, the person would be asked again at once. Also, a field shows no caret when a
    // closing dialog returns the focus to it.
    field.blur();
    if (choice !== 'open') return;
    isGoingOn = true;
    field.focus();
  }

  /** Asks the person about a field if it has a warning, and returns whether it has one. */
  function askAbout(field: Element | null, cause: 'page' | 'person'): boolean {
    const found = warningAt(field);
    const card = cardFor(found?.warning, cause);
    if (!found || !card || !takesText(field) || !isAlive()) return false;
    if (asking || arrival.isStopping()) return true;
    asking = { field, page: found.page };
    void questions.put({ about: 'secret', card }, field, takeAnswer);
    return true;
  }

  /** Searching the page is slow, so it is done only if a kind of field that the browser fills would warn here. */
  function askAboutFilled(): boolean {
    const mayWarn = FILLED_BY_BROWSER.some((secret) => page.latest()?.fields[secret]);
    return mayWarn && filledSecrets().some((field) => askAbout(field, 'page'));
  }

  function hold(event: Event): true {
    event.preventDefault();
    event.stopImmediatePropagation();
    return true;
  }

  /**
   * A press may reveal a field and change the page's title. Wake the worker now, so that the resulting check is quick.
   */
  function wakeWorker({ timeStamp }: Event): void {
    if (timeStamp - wokenAt < WAKE_EVERY_MS) return;
    wokenAt = timeStamp;
    void ask({ type: 'wake' });
  }

  const secretsOf = (form: HTMLFormElement | null): Element[] =>
    form ? PAGE.controlsOf(form).slice(0, MOST_FIELDS).filter(secretIn) : [];

  /**
   * Blocks an event that would submit a secret, if the page warns or has changed since it was judged. If the new check
   * finds no warning, `again` repeats the event. The page never saw the first one, so its handlers run in their usual
   * order.
   */
  function holdSending(event: Event, form: HTMLFormElement | null, again: () => void): boolean {
    const secrets = isGoingOn ? [] : secretsOf(form);
    const warns = (): boolean => secrets.some((field) => askAbout(field, 'page'));
    if (warns()) return hold(event);
    const checking = secrets.length > 0 && refresh();
    if (!checking) return false;
    // Only the latest held event is repeated. Otherwise a double click would submit twice, since the page had no chance
    // to disable its button after the first click.
    waiting = again;
    void checking.then(() => waiting === again && (warns() || again()));
    return hold(event);
  }

  function onUse(event: Event): boolean {
    // A script can send the fields' values before the click, as the button goes down or up.
    if (event.type === 'pointerdown')
      return (event as PointerEvent).button === 0 && askAboutFilled() && hold(event);
    const [isFocus, isClick] = [event.type === 'focusin', event.type === 'click'];
    const { key } = event as KeyboardEvent;
    const field = focusedElement();
    const isEnter = event.type === 'keydown' && key === 'Enter';
    if (isClick || isEnter) wakeWorker(event);
    // Focus that moves inside a shadow tree raises no event outside it.
    if ((isFocus || isClick || key === 'Tab') && takesText(field)) void refresh();
    // A press focuses the button just before the click. Checking now means that the click need not wait for the worker.
    else if (isFocus && isButton(field)) void refresh();
    // A script can move the focus too, so a focus event counts as the page's doing rather than the person's.
    if (askAbout(field, isFocus ? 'page' : 'person')) return hold(event);
    // A script can send the fields' values on a click or Enter on any element.
    if ((isClick || isEnter) && askAboutFilled()) return hold(event);
    enteredIn = isEnter && field instanceof HTMLInputElement ? field.form : null;
    const clicked = isClick ? clickedElement(event as MouseEvent) : null;
    const button = closestDrawn(clicked, isButton);
    // The page may replace the button's icon or text while the click is held, so fall back to the button itself.
    const again = (): unknown =>
      (clicked?.isConnected ? clicked : button)?.dispatchEvent(new PointerEvent('click', event));
    return isButton(button) && holdSending(event, button.form, again);
  }

  function onSubmit(event: Event): boolean {
    const form = event.target instanceof HTMLFormElement ? event.target : null;
    // Enter clicks a form's submit button, which `onUse` handles. A form without one is submitted with no click.
    const isByEnter = form === enteredIn && !(event as SubmitEvent).submitter;
    enteredIn = null;
    if (isByEnter) return holdSending(event, form, () => HTMLFormElement.prototype.requestSubmit.call(form));
    // A script that submits a form carries on at once and may clear the fields. So its submit can be blocked by a known
    // warning, but is never delayed for a new check.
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
      // The top page and this frame's page may each warn, and the person has answered for only one, so check again.
      void page.check().then(() => (isGoingOn = false));
    },
  };
}
