import { mayHoldAddress } from './address-signs';
import type { Tags, Tree } from './tree';

function typeOf<Element>(tree: Tags<Element>, control: Element): string {
  return tree.attribute(control, 'type')?.toLowerCase() ?? '';
}

export function isPasswordField<Element>(tree: Tags<Element>, element: Element): boolean {
  return tree.nameOf(element) === 'input' && typeOf(tree, element) === 'password';
}

/** A button that sends a form. */
export function isSubmitter<Element>(tree: Tree<Element>, element: Element): boolean {
  const name = tree.nameOf(element);
  if (name !== 'button' && name !== 'input') return false;
  const type = typeOf(tree, element);
  const sends =
    name === 'input' ? type === 'submit' || type === 'image' : type !== 'button' && type !== 'reset';
  return sends && tree.formOf(element) !== null;
}

function methodOf<Element>(tree: Tree<Element>, form: Element, submitter: Element | null): string {
  const method = (
    (submitter && tree.attribute(submitter, 'formmethod')) ??
    tree.attribute(form, 'method')
  )?.toLowerCase();
  return method === 'post' || method === 'dialog' ? method : 'get';
}

/** Whether an element is a button that could send its form to another address than the form itself would go to. */
export function hasOwnTarget<Element>(tree: Tree<Element>, element: Element): boolean {
  const form = isSubmitter(tree, element) ? tree.formOf(element) : null;
  if (!form) return false;
  const at = (name: string): string | null => tree.attribute(element, name);
  if (at('formaction') !== null || at('formmethod') !== null) return true;
  return Boolean(at('name')) && mayHoldAddress(at('value') ?? '') && methodOf(tree, form, element) === 'get';
}

/** The values that a control would send. Only a value that the page wrote counts, and never a password. */
function valuesOf<Element>(tree: Tree<Element>, control: Element, withDefaults: boolean): readonly string[] {
  const [name, type] = [tree.nameOf(control), typeOf(tree, control)];
  if (name === 'select') return tree.selectedIn(control);
  if (name === 'textarea') return [withDefaults ? tree.writtenIn(control) : ''];
  if (name !== 'input' || /^(?:submit|image|button|reset)$/.test(type)) return [];
  const value = tree.attribute(control, 'value');
  if (type === 'checkbox' || type === 'radio') return tree.isChecked(control) ? [value ?? 'on'] : [];
  return [type === 'hidden' || (withDefaults && type !== 'password') ? (value ?? '') : ''];
}

/** The page that a form is on. Pasted HTML may have no address. */
export interface FormPage {
  readonly page: string | undefined;
  readonly base: string | undefined;
  /** Chrome takes an action of only white space for an empty one. By the standard it is the base. */
  readonly trimsActionFirst?: boolean;
}

/** What is the same for all the buttons of a form. */
export interface FormFields {
  readonly hasPassword: boolean;
  readonly query: string;
}

/**
 * Reads a form's fields. `FormData` isn't used, because it fires an event that the page can see, and includes what the
 * person typed.
 */
export function fieldsOf<Element>(tree: Tree<Element>, form: Element, { page, base }: FormPage): FormFields {
  // A site's own search box keeps the last search as its default, and that is the person's text, not the page's.
  const isOwnSite =
    page !== undefined &&
    URL.parse(tree.attribute(form, 'action') ?? '', base)?.host === URL.parse(page)?.host;
  const controls = tree.controlsOf(form);
  const query = new URLSearchParams();
  for (const control of controls) {
    const name = tree.attribute(control, 'name');
    if (name && !tree.isDisabled(control))
      for (const value of valuesOf(tree, control, !isOwnSite)) query.append(name, value);
  }
  return { hasPassword: controls.some((control) => isPasswordField(tree, control)), query: query.toString() };
}

export interface Submission {
  readonly href: string;
  readonly role: 'form' | 'password-form';
}

/** The URL parser drops these from both ends. The look behind keeps a long run of them from taking quadratic time. */
const SPACE_AROUND = /^[\0- ]+|(?<![\0- ])[\0- ]+$/g;

/** Where a form is sent, by one of its buttons or by none. Null if that is nowhere, or just the page itself. */
export function submissionOf<Element>(
  tree: Tree<Element>,
  form: Element,
  submitter: Element | null,
  { hasPassword, query: ofFields }: FormFields,
  { page, trimsActionFirst }: FormPage,
): Submission | null {
  const at = (name: string): string | null => submitter && tree.attribute(submitter, name);
  const method = methodOf(tree, form, submitter);
  const written = at('formaction') ?? tree.attribute(form, 'action');
  if (method === 'dialog' || (written === null && !hasPassword)) return null;
  const trimmed = written?.replace(SPACE_AROUND, '');
  // An empty action is the document's own address, whatever the base.
  const action = (trimsActionFirst ? trimmed : written) ? trimmed : page;
  if (action === undefined) return null;
  const role = hasPassword ? 'password-form' : 'form';
  if (method === 'post' || /^javascript:/i.test(action)) return { href: action, role };

  // The fields take the place of the action's own query.
  const name = at('name');
  const pressed = name ? new URLSearchParams([[name, at('value') ?? '']]).toString() : '';
  const query = [ofFields, pressed].filter(Boolean).join('&');
  return {
    href: action.replace(/(\?[^#]*)?(?=#|$)/, (_, own?: string) => (query || own ? `?${query}` : '')),
    role,
  };
}
