// docs/architecture.md draws the messages of the password question.
import type { Warning } from '../../platform/messages';
import type { Card, Choice } from '../../platform/requests';
import { fitHref } from '../../url/limits';
import type { SignInPage } from '../../url/link';
import type { Connection } from '../connection';
import { focusedElement } from '../read/dom';
import { takesSecret, titlesOfPage } from '../read/sign-in';
import { PAGE } from '../read/tree';
import { cardFor } from './privacy';
import type { Questions } from './questions';

/** Asks before a password or a card's number is typed on a page that warns, or that poses as a brand's sign-in. */
export interface PasswordGuard {
  /** Asks the worker about this page ahead of need, so that the first key can be held. Cheap when nothing has changed. */
  readonly prepare: () => void;
  /** The page as it was when it earned the question, if that stands. */
  readonly warnedAbout: () => SignInPage | undefined;
  /** Focus, a click, a key or input. Tells whether it took the event. */
  readonly onUse: (event: Event) => boolean;
  readonly onSubmit: (event: Event) => boolean;
  /** Call after a change of settings. */
  readonly startOver: () => void;
  /** Call when the person has chosen to go on, in any frame of the tab. */
  readonly goOn: () => void;
}

export function createPasswordGuard({ ask, isAlive }: Connection, questions: Questions): PasswordGuard {
  /** What the worker was last asked. */
  let checked: SignInPage | null = null;
  /** It stays once it is set, so a page that has posed as a brand doesn't clear itself by changing its title. */
  let standing: { readonly warning: Warning; readonly page: SignInPage } | null = null;
  /** The field that an open question is about. */
  let asking: HTMLInputElement | null = null;

  function takeAnswer(choice: Choice): void {
    const field = asking;
    asking = null;
    if (!field) return;
    if (choice === 'inspect')
      void ask({ type: 'inspect', link: { href: fitHref(document.URL), role: 'page' } });
    if (choice === 'report') void ask({ type: 'report', links: [], signIn: standing?.page });
    // Left in the field, the person would be asked again at once. And focus that a dialog gave back has no caret.
    field.blur();
    if (choice !== 'open') return;
    standing = null;
    field.focus();
  }

  function question(card: Card, field: HTMLInputElement): void {
    if (asking) return;
    asking = field;
    void questions.put({ about: 'password', card }, field, takeAnswer);
  }

  async function check(page: SignInPage): Promise<void> {
    const warning = await ask({ type: 'check-sign-in', ...page });
    if (checked !== page) return;
    // The worker stopped before it answered, so the next use asks again.
    if (warning === undefined) checked = null;
    if (warning) standing = { warning, page };
    const [card, field] = [cardFor(standing?.warning, 'page'), focusedElement()];
    if (card && takesSecret(field)) question(card, field);
  }

  function prepare(): void {
    const page = { page: fitHref(document.URL), ...titlesOfPage() };
    if (JSON.stringify(page) !== JSON.stringify(checked)) void check((checked = page));
  }

  function hold(event: Event, card: Card, field: HTMLInputElement): true {
    event.preventDefault();
    event.stopImmediatePropagation();
    question(card, field);
    return true;
  }

  function onUse(event: Event): boolean {
    const isFocus = event.type === 'focusin';
    // Focus that moves inside a shadow tree raises no event outside it. Other events cost nothing without a warning.
    const mayHaveMoved = isFocus || event.type === 'click' || (event as KeyboardEvent).key === 'Tab';
    const field = standing || mayHaveMoved ? focusedElement() : null;
    if (!takesSecret(field) || !isAlive()) return false;
    // A script can move the focus too.
    const card = cardFor(standing?.warning, isFocus ? 'page' : 'person');
    if (card) return hold(event, card, field);
    prepare();
    return false;
  }

  function onSubmit(event: Event): boolean {
    // A password manager can fill a field that never had focus.
    const card = cardFor(standing?.warning, 'page');
    const field =
      card && event.target instanceof HTMLFormElement && PAGE.controlsOf(event.target).find(takesSecret);
    return card && field && isAlive() ? hold(event, card, field) : false;
  }

  function startOver(): void {
    const wasChecked = checked !== null;
    checked = standing = null;
    if (wasChecked) prepare();
  }

  function goOn(): void {
    takeAnswer('open');
    // The tab's page and this frame's may each warn, and the person has answered for only one.
    startOver();
  }

  return { prepare, warnedAbout: () => standing?.page, onUse, onSubmit, startOver, goOn };
}
