// Reads markup tag by tag. Building the whole tree as a browser does could take quadratic time and memory on a hostile
// document.
import { Tokenizer } from 'htmlparser2';

export interface Tag {
  /** In lower case, as are the names of its attributes. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly offset: number;
}

export interface TagListener {
  /** `isClosed` tells that the tag ends in a slash. */
  readonly onOpen: (tag: Tag, isClosed: boolean) => void;
  readonly onClose: (name: string) => void;
  readonly onText: (text: string, offset: number) => void;
  readonly onComment?: (text: string, offset: number) => void;
}

export function readTags(source: string, language: 'html' | 'xml', listener: TagListener): void {
  const { onOpen, onClose, onText, onComment } = listener;
  let tag = { name: '', offset: 0, attributes: {} as Record<string, string> };
  let attribute = { name: '', value: '' };
  const nameAt = (start: number, end: number): string => source.slice(start, end).toLowerCase();
  const comment = (start: number, end: number, closing = 0): void =>
    onComment?.(source.slice(start, end - closing), start);
  const tokenizer = new Tokenizer(
    { decodeEntities: true, xmlMode: language === 'xml' },
    {
      onopentagname: (start, end) =>
        (tag = {
          name: nameAt(start, end),
          offset: start,
          attributes: Object.create(null) as Record<string, string>,
        }),
      onattribname: (start, end) => (attribute = { name: nameAt(start, end), value: '' }),
      onattribdata: (start, end) => (attribute.value += source.slice(start, end)),
      onattribentity: (point) => (attribute.value += String.fromCodePoint(point)),
      onattribend: () => (tag.attributes[attribute.name] ??= attribute.value),
      onopentagend: () => onOpen(tag, false),
      onselfclosingtag: () => onOpen(tag, true),
      onclosetag: (start, end) => onClose(nameAt(start, end)),
      ontext: (start, end) => onText(source.slice(start, end), start),
      ontextentity: (point, end) => onText(String.fromCodePoint(point), end),
      oncomment: comment,
      oncdata: comment,
      ondeclaration: () => undefined,
      onprocessinginstruction: () => undefined,
      onend: () => undefined,
    },
  );
  tokenizer.write(source);
  tokenizer.end();
}
