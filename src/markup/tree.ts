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

export type Tags<Element> = Pick<Tree<Element>, 'nameOf' | 'attribute'>;

/** The operations needed to read a whole page as a person sees it, whether it is live or saved. */
export interface PageTree<Element> extends Tags<Element> {
  readonly childrenOf: (element: Element) => Iterable<Element | string>;
  readonly parentOf: (element: Element) => Element | null;
  /** The elements that are tied to a field by a `<label>` or by `aria-labelledby`. */
  readonly labelsOf: (field: Element) => readonly Element[];
  /** Whether the element itself is hidden, whatever those around it are. */
  readonly isHidden: (element: Element) => boolean;
  /** The value that its styles give to a property, as far as they are known. */
  readonly styleOf: (element: Element, property: string) => string;
}
