import { leftOver } from '../last-search';
import { LIMITS, Refusal } from '../limits';
import { lineCounter } from '../lines';
import type { Part } from '../part';
import { readTags, type Tag } from '../tags';

/** `path` has the names of the open elements, the innermost last. */
export interface XmlListener {
  readonly onOpen?: (name: string, attributes: Tag['attributes'], path: readonly string[]) => void;
  readonly onClose?: (name: string, path: readonly string[]) => void;
  /** `within` is the element that holds it. */
  readonly onText?: (text: string, within: string, line: () => number) => void;
}

/** Drops the namespace prefix, since each document can choose its own. */
const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** These attributes name a standard, or are code that the document's reader knows. */
const NAMES_NO_PLACE =
  /^xmlns|(?:^|:)(?:uri|type|ns|\w*namespace\w*|\w*schemalocation|transformation|algorithm|formula|instr)$/;

/**
 * Reads XML by the names of its elements and attributes, in lower case and without their prefixes. Returns the
 * attributes' values for the last search.
 */
export function readXml(xml: string, ...listeners: XmlListener[]): Part[] {
  const path: string[] = [];
  const others = new Map<string, Part[]>();
  const lineAt = lineCounter(xml);
  let run = { text: '', offset: 0 };
  function endText(): void {
    if (run.text)
      for (const { onText } of listeners) onText?.(run.text, path.at(-1) ?? '', () => lineAt(run.offset));
    run = { text: '', offset: 0 };
  }
  function close(name: string): void {
    endText();
    path.length = Math.max(0, path.lastIndexOf(localName(name)));
    for (const { onClose } of listeners) onClose?.(localName(name), path);
  }
  const addText = (text: string, offset: number): unknown =>
    (run = { text: run.text + text, offset: run.offset || offset });
  readTags(xml, 'xml', {
    onOpen({ name, attributes, offset }, isClosed) {
      endText();
      if (path.push(localName(name)) > 10 * LIMITS.depth) throw new Refusal('depth');
      const local: Record<string, string | undefined> = {};
      for (const key in attributes) {
        const value = attributes[key] ?? '';
        if (!key.startsWith('xmlns')) local[localName(key)] = value;
        const parts =
          !/[.:]/.test(value) || others.has(value) ? [] : leftOver(value, NAMES_NO_PLACE.test(key));
        if (parts.length > 0)
          others.set(
            value,
            parts.map((part) => ({ ...part, line: lineAt(offset) })),
          );
      }
      for (const { onOpen } of listeners) onOpen?.(localName(name), local, path);
      if (isClosed) close(name);
    },
    onClose: close,
    onText: addText,
    onComment: addText,
  });
  endText();
  return [...others.values()].flat();
}
