import type { PageWarning, SecretField } from '../../platform/messages';
import type { Choice } from '../../platform/requests';
import type { Link } from '../../url/link';
import { focusedElement } from '../read/dom';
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
const PRESS_TO_SUBMIT_MS = 500;
/** The worker stops after half a minute. */
const WAKE_EVERY_MS = 10_000;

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
  /** The last click or Enter, until a form is sent. */
  let lastPress: Event | null = null;
  let wokenAt = -Infinity;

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
  function notePress(event: Event): void {
    lastPress = event;
    if (event.timeStamp - wokenAt < WAKE_EVERY_MS) return;
    wokenAt = event.timeStamp;
    void ask({ type: 'wake' });
  }

  /** A script that sends a form goes on as if it had gone, and may clear it. So only the browser's own sending can wait. */
  function isSentByPress({ submitter, timeStamp }: SubmitEvent): boolean {
    if (!lastPress || lastPress.eventPhase !== Event.NONE || lastPress.defaultPrevented) return false;
    return (
      timeStamp - lastPress.timeStamp < PRESS_TO_SUBMIT_MS &&
      (submitter !== null || lastPress.type === 'keydown')
    );
  }

  function onUse(event: Event): boolean {
    const isFocus = event.type === 'focusin';
    const field = focusedElement();
    if (event.type === 'click' || (event.type === 'keydown' && (event as KeyboardEvent).key === 'Enter'))
      notePress(event);
    // Focus that moves inside a shadow tree raises no event outside it.
    const mayHaveMoved = isFocus || event.type === 'click' || (event as KeyboardEvent).key === 'Tab';
    if (mayHaveMoved && takesText(field)) void refresh();
    // A script can move the focus too.
    return askAbout(field, isFocus ? 'page' : 'person') && hold(event);
  }

  /** A password manager can fill a field that never had focus, and a page can change what it says at the last moment. */
  function onSubmit(event: Event): boolean {
    const { target: form, submitter } = event as SubmitEvent;
    if (!(form instanceof HTMLFormElement) || isGoingOn) return false;
    const secrets = PAGE.controlsOf(form).slice(0, MOST_FIELDS).filter(secretIn);
    if (secrets.some((field) => askAbout(field, 'page'))) return hold(event);
    const checking = secrets.length > 0 && isSentByPress(event as SubmitEvent) && refresh();
    lastPress = null;
    if (!checking) return false;
    void checking.then(() => {
      const button = submitter && isSubmitter(submitter) && submitter.form === form ? submitter : null;
      HTMLFormElement.prototype.requestSubmit.call(form, button);
    });
    return hold(event);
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
