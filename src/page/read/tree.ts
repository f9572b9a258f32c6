import type { Tree } from '../../markup/tree';
import { attribute, nameOf } from './dom';

/** The live page. An element of SVG that only has a control's name has none of a control's properties. */
export const PAGE: Tree<Element> = {
  nameOf,
  attribute,
  // A link that holds another may hold very many.
  picturesIn: (link) =>
    link.firstElementChild && !link.querySelector('a') ? [...link.querySelectorAll('img[alt]')] : [],
  controlsOf: (form) => Array.from(Reflect.get(HTMLFormElement.prototype, 'elements', form)),
  formOf: (control) => (control as Partial<HTMLInputElement>).form ?? null,
  isDisabled: (control) => control.matches(':disabled'),
  isChecked: (input) => (input as HTMLInputElement).checked,
  selectedIn: (select) => Array.from((select as HTMLSelectElement).selectedOptions, ({ value }) => value),
  writtenIn: (textarea) => (textarea as HTMLTextAreaElement).defaultValue,
};
