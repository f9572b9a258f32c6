import { attribute } from './dom';
import type { Memo } from './memo';
import { mayHoldAddress } from './plain-path';

export type Submitter = HTMLButtonElement | HTMLInputElement;

export function isSubmitter(element: Element): element is Submitter {
  const isControl = element instanceof HTMLButtonElement || element instanceof HTMLInputElement;
  return isControl && (element.type === 'submit' || element.type === 'image') && element.form !== null;
}

export function isPasswordField(element: Element): element is HTMLInputElement {
  return element instanceof HTMLInputElement && element.type === 'password';
}

export function controlsOf(form: HTMLFormElement): Element[] {
  return Array.from(Reflect.get(HTMLFormElement.prototype, 'elements', form));
}

export function formOf(element: Element): HTMLFormElement | null {
  return element instanceof HTMLFormElement ? element : isSubmitter(element) ? element.form : null;
}

function hasPassword(form: HTMLFormElement): boolean {
  return controlsOf(form).some(isPasswordField);
}

/** The values that a control would send. Only a value that the page wrote counts, and never a password. */
function valuesOf(control: Element, withDefaults: boolean): string[] {
  if (control instanceof HTMLSelectElement) return Array.from(control.selectedOptions, ({ value }) => value);
  if (control instanceof HTMLTextAreaElement) return [withDefaults ? control.defaultValue : ''];
  if (!(control instanceof HTMLInputElement) || /^(?:submit|image|button|reset)$/.test(control.type))
    return [];
  if (control.type === 'checkbox' || control.type === 'radio') return control.checked ? [control.value] : [];
  return [
    control.type === 'hidden' || (withDefaults && control.type !== 'password') ? control.defaultValue : '',
  ];
}

/** `FormData` would do this, but it tells the page with an event, and holds what the person typed. */
function queryOf(form: HTMLFormElement): string {
  // A site's own search box keeps the last search as its default, and that is the person's text, not the page's.
  const withDefaults = URL.parse(attribute(form, 'action') ?? '', document.baseURI)?.host !== location.host;
  const query = new URLSearchParams();
  for (const control of controlsOf(form)) {
    const name = attribute(control, 'name');
    if (name && !control.matches(':disabled'))
      for (const value of valuesOf(control, withDefaults)) query.append(name, value);
  }
  return query.toString();
}

function methodOf(form: HTMLFormElement, submitter: Submitter | null): string {
  const method = (submitter?.getAttribute('formmethod') ?? attribute(form, 'method') ?? '').toLowerCase();
  return method === 'post' || method === 'dialog' ? method : 'get';
}

/** Whether a button could send its form to another address than the form itself would go to. */
export function hasOwnTarget(submitter: Submitter): boolean {
  const { form, name, value } = submitter;
  return (
    submitter.hasAttribute('formaction') ||
    submitter.hasAttribute('formmethod') ||
    (name !== '' && mayHoldAddress(value) && form !== null && methodOf(form, submitter) === 'get')
  );
}

export interface Submission {
  readonly href: string;
  readonly role: 'form' | 'password-form';
}

/** Where a form is sent, by one of its buttons or by none. Null if that is nowhere, or just the page itself. */
export function submissionOf(
  form: HTMLFormElement,
  submitter: Submitter | null,
  memo: Memo,
): Submission | null {
  const method = methodOf(form, submitter);
  const written = submitter?.getAttribute('formaction') ?? attribute(form, 'action');
  const role = memo(hasPassword, form) ? 'password-form' : 'form';
  if (method === 'dialog' || (written === null && role === 'form')) return null;
  // An empty action is the document's own address, whatever the base.
  const action = written || document.URL;
  if (method === 'post' || /^\s*javascript:/i.test(action)) return { href: action, role };

  // The fields take the place of the action's own query.
  const pressed = submitter?.name ? new URLSearchParams([[submitter.name, submitter.value]]).toString() : '';
  const query = [memo(queryOf, form), pressed].filter(Boolean).join('&');
  return {
    href: action.replace(/(\?[^#]*)?(?=#|$)/, (_, own?: string) => (query || own ? `?${query}` : '')),
    role,
  };
}
