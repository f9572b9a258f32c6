import type { Spend } from '../limits';
import { readTags, type Tag, type TagListener } from '../tags';

type Attributes = Tag['attributes'];

export interface XmlListener extends Partial<Pick<TagListener, 'onClose'>> {
  readonly onOpen?: (name: string, attributes: Attributes) => void;
  /** `within` is the element that holds it. */
  readonly onText?: (text: string, within: string) => void;
}

/** Drops the namespace prefix, since each document can choose its own. */
const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Reads XML by the names of its elements and attributes, in lower case and without their prefixes. */
export function readXml(xml: string, spend: Spend, { onOpen, onClose, onText }: XmlListener): void {
  let within = '';
  const close = (name: string): void => {
    within = '';
    onClose?.(localName(name));
  };
  const text = (piece: string): void => onText?.(piece, within);
  readTags(xml, 'xml', {
    onOpen({ name, attributes }, isClosed) {
      spend('nodes', 1);
      const local: Record<string, string | undefined> = {};
      for (const key in attributes) local[localName(key)] = attributes[key];
      onOpen?.((within = localName(name)), local);
      if (isClosed) close(name);
    },
    onClose: close,
    onText: text,
    onComment: text,
  });
}
