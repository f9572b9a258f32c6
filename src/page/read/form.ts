// What src/markup says of forms, for the live page.
import * as markup from '../../markup/form';
import type { Memo } from './memo';
import { PAGE } from './tree';

export type Submitter = HTMLButtonElement | HTMLInputElement;

export const isSubmitter = (element: Element): element is Submitter => markup.isSubmitter(PAGE, element);
export const isPasswordField = (element: Element): element is HTMLInputElement =>
  markup.isPasswordField(PAGE, element);
export const hasOwnTarget = (element: Element): element is Submitter => markup.hasOwnTarget(PAGE, element);

export function formOf(element: Element): HTMLFormElement | null {
  return element instanceof HTMLFormElement ? element : isSubmitter(element) ? element.form : null;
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
