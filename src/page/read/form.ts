// Applies the form logic in src/markup to the live DOM.
import * as markup from '../../markup/form';
import type { Memo } from './memo';
import { PAGE } from './tree';

export type Submitter = HTMLButtonElement | HTMLInputElement;

export const isSubmitter = (element: Element): element is Submitter => markup.isSubmitter(PAGE, element);
export const isPasswordField = (element: Element): element is HTMLInputElement =>
  markup.isPasswordField(PAGE, element);
export const hasOwnTarget = (element: Element): element is Submitter => markup.hasOwnTarget(PAGE, element);

export function isTextField(element: Element): element is HTMLInputElement | HTMLTextAreaElement {
  const name = element.localName;
  return (
    (name === 'input' || name === 'textarea') &&
    /^(?:password|text|textarea|search|tel|number|email)$/.test((element as HTMLInputElement).type)
  );
}

export function takesText(element: Element | null): element is HTMLElement {
  return element !== null && (isTextField(element) || (element as HTMLElement).isContentEditable === true);
}

function thisPage(): markup.FormPage {
  return { page: document.URL, base: document.baseURI, trimsActionFirst: !import.meta.env.FIREFOX };
}

const fieldsOf = (form: HTMLFormElement): markup.FormFields => markup.fieldsOf(PAGE, form, thisPage());

export function submissionOf(
  form: HTMLFormElement,
  submitter: Submitter | null,
  memo: Memo,
): markup.Submission | null {
  return markup.submissionOf(PAGE, form, submitter, memo(fieldsOf, form), thisPage());
}
