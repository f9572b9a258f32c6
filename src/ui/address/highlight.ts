import type { Span } from '../../url/parts';

export type Highlight = (span: Span | null) => void;

type Handlers = Record<'onPointerEnter' | 'onPointerLeave' | 'onFocusIn' | 'onFocusOut', () => void>;

/** Makes an element light up its span of the URL while it is pointed at or holds focus. */
export function lighting(highlight: Highlight, span: Span | null | undefined): Handlers {
  const on = (): void => highlight(span ?? null);
  const off = (): void => highlight(null);
  return { onPointerEnter: on, onPointerLeave: off, onFocusIn: on, onFocusOut: off };
}
