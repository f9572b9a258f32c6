import type { ComponentChild, JSX } from 'preact';
import { t, type MessageKey } from '../../platform/i18n';

/** A message whose values are elements. Each goes where the language puts its placeholder. */
export function Sentence({
  id,
  values,
}: {
  id: MessageKey;
  values: Readonly<Record<string, ComponentChild>>;
}): JSX.Element {
  const pieces = t(id).split(/\{(\w+)\}/);
  return <>{pieces.map((piece, at) => (at % 2 === 1 ? values[piece] : piece))}</>;
}
