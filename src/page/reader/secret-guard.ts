import type { PageCheck, PageWarning, SecretField } from '../../platform/messages';
import type { Choice } from '../../platform/requests';
import type { Link } from '../../url/link';
import type { Frame } from '../frame';
import { elementsIn, elementsWithin, focusedElement, isDrawn } from '../read/dom';
import { isPasswordField, isTextField, takesText } from '../read/form';
import { cardFor } from '../privacy';
import type { Arrival } from './arrival';
import { kindOfField } from './live-page';

/**
 * Asks the person before a secret is typed or sent. It decides at once from the verdicts that the frame already has,
 * so on a page that doesn't warn it never holds an event.
 */
export interface SecretGuard {
  /** Returns true if it blocked the event. */
  readonly takeEvent: (event: Event) => boolean;
  /** Call when the page is read again, since its fields may have changed too. */
  readonly forgetFields: () => void;
  /** Call when the worker's verdict arrives, since the person may already be in a field by then. */
  readonly askIfInField: () => void;
  /** If this frame shows a field that the guard would ask about, the page that the warning is about. */
  readonly warnedPage: () => Link | undefined;
  /** Call when the person has chosen to go on, in any frame of the tab. */
  readonly goOn: () => void;
}

/** Only this many fields are examined, since a page's secret fields are among its first. */
const MOST_FIELDS = 50;
/** A recovery phrase is not among these. It warns on any little-known site, but is only ever typed or pasted. */
const FILLED_BY_BROWSER: readonly SecretField[] = ['password', 'card', 'code'];

/**
 * The secret fields that hold a value, since a password manager can fill a field that never had focus. User names don't
 * count, because a page may fill those in itself.
 */
const filledSecrets = (): Element[] =>
  Array.from(elementsWithin(document))
    .filter((field) => isTextField(field) && field.value)
    .slice(0, MOST_FIELDS)
    .filter(
      (field) =>
        (isDrawn(field) || isPasswordField(field)) && (kindOfField(field) ?? 'user-name') !== 'user-name',
    );

/** What the guard needs of the reader. `refresh` reads the page again, and `check` has it judged again. */
interface Page {
  readonly latest: () => PageCheck | undefined;
  readonly refresh: () => void;
  readonly check: () => Promise<void>;
}

export function createSecretGuard({ ask, need }: Frame, page: Page, arrival: Arrival): SecretGuard {
  let isAsking = false;
  /** The person has chosen to go on, and the worker's new answers are on their way. */
  let isGoingOn = false;

  /**
   * Caches each field's kind. Working it out means reading the page around the field, which is too slow for every key.
   */
  let kinds = new WeakMap<Element, SecretField | null>();

  function warningAt(field: Element | null): PageWarning | undefined {
    if (isGoingOn || !takesText(field)) return undefined;
    // A page can turn a field into a password field between two keystrokes.
    if (!kinds.has(field) || (isPasswordField(field) && kinds.get(field) === null))
      kinds.set(field, kindOfField(field));
    const secret = kinds.get(field);
    return secret ? page.latest()?.fields[secret] : undefined;
  }

  function takeAnswer(choice: Choice, field: HTMLElement, site: string): void {
    isAsking = false;
    // If the focus stayed in the field, the person would be asked again at once. Also, a field shows no caret when a
    // closing dialog returns the focus to it.
    field.blur();
    if (choice !== 'open') return;
    isGoingOn = true;
    field.focus();
    void ask({ type: 'waive', waivers: ['stop', 'notice', 'secret'], site });
  }

  /** Asks the person about a field if it has a warning, and returns whether it has one. */
  function askAbout(field: Element | null, cause: 'page' | 'person'): boolean {
    const found = warningAt(field);
    const card = cardFor(found?.warning, cause);
    if (!found || !card || !takesText(field)) return false;
    if (isAsking || arrival.isStopping()) return true;
    isAsking = true;
    const then = (choice: Choice): void => takeAnswer(choice, field, card.site);
    void need('surfaces').then(
      (surfaces) => surfaces?.put({ about: 'secret', card }, found.page, field, then) ?? then('back'),
    );
    return true;
  }

  /** Searching the page is slow, so it is done only if a kind of field that the browser fills would warn here. */
  function askAboutFilled(): boolean {
    const mayWarn = FILLED_BY_BROWSER.some((secret) => page.latest()?.fields[secret]);
    return mayWarn && filledSecrets().some((field) => askAbout(field, 'page'));
  }

  /** Asks if the event would type or send a secret on a page that warns. */
  function asksAt(event: Event): boolean {
    const { type, key, button } = event as KeyboardEvent & MouseEvent;
    // A script can send the fields' values on Enter, on a click on any element, or as its button goes down.
    const maySend = /^(?:pointerdown|click)$/.test(type)
      ? button === 0
      : type === 'submit' || (type === 'keydown' && key === 'Enter');
    const isUse = /^(?:focusin|click|keydown|keyup|beforeinput|paste)$/.test(type);
    // Focus that moves inside a shadow tree raises no event outside it.
    if (type === 'focusin' || ((type === 'click' || key === 'Tab') && takesText(focusedElement())))
      page.refresh();
    // A script can move the focus too, so a focus event counts as the page's doing rather than the person's.
    return (
      (isUse && askAbout(focusedElement(), type === 'focusin' ? 'page' : 'person')) ||
      (maySend && askAboutFilled())
    );
  }

  return {
    takeEvent(event) {
      if (!asksAt(event)) return false;
      event.preventDefault();
      event.stopImmediatePropagation();
      return true;
    },
    forgetFields: () => void (kinds = new WeakMap()),
    askIfInField: () => void askAbout(focusedElement(), 'page'),
    warnedPage: () =>
      Array.from(elementsIn(document, 'input, textarea, [contenteditable]'))
        .filter(isDrawn)
        .slice(0, MOST_FIELDS)
        .map(warningAt)
        .find(Boolean)?.page,
    // The top page and this frame's page may each warn, and the person has answered for only one, so check again.
    goOn: () => void page.check().then(() => (isGoingOn = false)),
  };
}
