import type { Tree } from '../../markup/tree';
import { attribute, nameOf } from './dom';

/**
 * The live DOM as a `Tree`. An SVG element that is merely named like a form control has none of a control's properties.
 */
export const PAGE: Tree<Element> = {
  nameOf,
  attribute,
  // Skip a link that contains another link, since it may contain a great many pictures.
  picturesIn: (link) =>
    link.firstElementChild && !link.querySelector('a') ? [...link.querySelectorAll('img[alt]')] : [],
  controlsOf: (form) => Array.from(Reflect.get(HTMLFormElement.prototype, 'elements', form)),
  formOf: (control) => (control as Partial<HTMLInputElement>).form ?? null,
  isDisabled: (control) => control.matches(':disabled'),
  isChecked: (input) => (input as HTMLInputElement).checked,
  selectedIn: (select) => Array.from((select as HTMLSelectElement).selectedOptions, ({ value }) => value),
  writtenIn: (textarea) => (textarea as HTMLTextAreaElement).defaultValue,
};
