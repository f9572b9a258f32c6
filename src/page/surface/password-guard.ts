import type { Warning } from '../../platform/messages';
import type { Card } from '../../platform/requests';
import { fitHref } from '../../url/limits';
import type { SignInPage } from '../../url/link';
import type { Connection } from '../connection';
import { focusedElement } from '../read/dom';
import { controlsOf } from '../read/form';
import { takesSecret, titlesOfPage } from '../read/sign-in';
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
  /** Call after a change of settings, or after the person has chosen to go on in any frame. */
  readonly startOver: () => void;
}

export function createPasswordGuard({ ask, isAlive }: Connection, questions: Questions): PasswordGuard {
  /** What the worker was last asked. */
  let checked: object | null = null;
  let standingWarning: Warning | null = null;
  let warnedAbout: SignInPage | undefined;
  let isAsking = false;

  /** A script can move the focus, and could so try guesses at a person's own sites. Those wait for the person. */
  function cardFor(byPerson: boolean): Card | null {
    return standingWarning?.impersonal === undefined || byPerson
      ? standingWarning
      : standingWarning.impersonal;
  }

  function question(card: Card, field: HTMLInputElement): void {
    if (isAsking) return;
    isAsking = true;
    void questions.put({ about: 'password', card }, field, (choice) => {
      isAsking = false;
      if (choice === 'inspect')
        void ask({ type: 'inspect', link: { href: fitHref(document.URL), role: 'page' } });
      if (choice === 'report') void ask({ type: 'report', links: [], signIn: warnedAbout });
      // Left in the field, the person would be asked again at once. And focus that a dialog gave back has no caret.
      field.blur();
      if (choice !== 'open') return;
      void ask({ type: 'sign-in-anyway', site: card.site });
      standingWarning = null;
      field.focus();
    });
  }

  function takeWarning(warning: Warning | null): void {
    // A page that has once posed as a brand doesn't clear itself by changing its title.
    standingWarning = warning ?? standingWarning;
    const [card, field] = [cardFor(false), focusedElement()];
    if (card && takesSecret(field)) question(card, field);
  }

  function prepare(): void {
    const request = { page: fitHref(document.URL), ...titlesOfPage() };
    if (JSON.stringify(request) === JSON.stringify(checked)) return;
    checked = request;
    void ask({ type: 'check-sign-in', ...request }).then((warning) => {
      if (checked !== request) return;
      if (warning) warnedAbout = request;
      if (warning === undefined) checked = null;
      else takeWarning(warning);
    });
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
    const field = standingWarning || mayHaveMoved ? focusedElement() : null;
    if (!takesSecret(field) || !isAlive()) return false;
    const card = cardFor(!isFocus);
    if (card) return hold(event, card, field);
    prepare();
    return false;
  }

  return {
    prepare,
    warnedAbout: () => (standingWarning ? warnedAbout : undefined),
    onUse,
    onSubmit(event) {
      // A password manager can fill a field that never had focus.
      const card = cardFor(false);
      const field =
        card && event.target instanceof HTMLFormElement && controlsOf(event.target).find(takesSecret);
      return card && field && isAlive() ? hold(event, card, field) : false;
    },
    startOver() {
      const wasChecked = checked !== null;
      checked = standingWarning = null;
      if (wasChecked) prepare();
    },
  };
}
