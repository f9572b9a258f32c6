import type { Span } from '../url/parts';

/** Text with some layers of escaping removed, and where each of its characters came from. */
export interface Layer {
  readonly text: string;
  readonly origin: (offset: number) => number;
}

/** One more than the wrappers that are followed. */
const MOST_LAYERS = 11;

function peel({ text, origin }: Layer): Layer {
  const offsets: number[] = [];
  let peeled = '';
  // Proofpoint v2 writes `-` for `%` and `_` for `/`.
  const proofpointFrom = text.search(/=[a-z]{3,5}-3A__/i);
  for (let at = 0; at < text.length;) {
    const respelt = proofpointFrom >= 0 && at > proofpointFrom;
    const character = text.charAt(at);
    const hex = character === '%' || (respelt && character === '-') ? text.slice(at + 1, at + 3) : '';
    const isEscape = /^[\da-f]{2}$/i.test(hex);
    offsets.push(origin(at));
    peeled += isEscape
      ? String.fromCharCode(parseInt(hex, 16))
      : respelt && character === '_'
        ? '/'
        : character;
    at += isEscape ? 3 : 1;
  }
  const end = origin(text.length);
  return { text: peeled, origin: (offset) => offsets[offset] ?? end };
}

/** The text itself, and then with one more layer of escaping removed each time. */
export function layersOf(text: string): Layer[] {
  let layer: Layer = { text, origin: (offset) => offset };
  const layers = [layer];
  while (layers.length <= MOST_LAYERS && /%[\da-f]{2}|=[a-z]{3,5}-3A__/i.test(layer.text))
    layers.push((layer = peel(layer)));
  return layers;
}

/** Replaces spans, which may overlap and come in any order. */
export function replaceSpans(
  text: string,
  spans: readonly Span[],
  replacement: (length: number) => string,
): string {
  const merged: Span[] = [];
  for (const { start, end } of spans.toSorted((one, other) => one.start - other.start)) {
    const last = merged.at(-1);
    if (last && start <= last.end)
      merged[merged.length - 1] = { start: last.start, end: Math.max(last.end, end) };
    else merged.push({ start, end });
  }
  const pieces = merged.map(
    ({ start, end }, at) => text.slice(merged[at - 1]?.end ?? 0, start) + replacement(end - start),
  );
  return pieces.join('') + text.slice(merged.at(-1)?.end ?? 0);
}
