// The content script bundles this folder, so it imports nothing but url/limits.ts.

/** The operations needed to read links and forms from a tree of elements, whether a live page or pasted HTML. */
export interface Tree<Element> {
  readonly nameOf: (element: Element) => string;
  readonly attribute: (element: Element, name: string) => string | null;
  /** The `<img>` elements inside a link. */
  readonly picturesIn: (link: Element) => readonly Element[];
  /** A form's controls, including those that join it by their `form` attribute. */
  readonly controlsOf: (form: Element) => readonly Element[];
  readonly formOf: (control: Element) => Element | null;
  readonly isDisabled: (control: Element) => boolean;
  readonly isChecked: (input: Element) => boolean;
  /** The values of the options that are selected in a `<select>`. */
  readonly selectedIn: (select: Element) => readonly string[];
  /** The text that the page wrote into a `<textarea>`. */
  readonly writtenIn: (textarea: Element) => string;
}
