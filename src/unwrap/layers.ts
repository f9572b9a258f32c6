import type { Span } from '../url/parts';

/** Text with some layers of escaping removed, and where each of its characters came from. */
export interface Layer {
  readonly text: string;
  readonly origin: (offset: number) => number;
}

/** Each wrapper adds a layer of escaping, and ten are followed. */
const MOST_LAYERS = 11;

/**
 * Writes Proofpoint's escapes as a URL's own, which leaves every offset as it is. Version 2 has `-` for `%` and `_` for
 * `/`. Version 3 has `*` for `%`, and may have one in place of the `@` after a password. Its `__;` ends the URL, so
 * it is written as the end of a parameter.
 */
export function withPlainEscapes(text: string): string {
  return text
    .replace(/(?<=[?&]u=)[a-z]{3,5}-3A__[^&]*/i, (value) =>
      value.replace(/-(?=[\da-f]{2})/gi, '%').replaceAll('_', '/'),
    )
    .replace(/(?<=\/v3\/__).*/s, (inner) =>
      inner
        .replace(/^(\w+:\/+[^/?#:@]*:[^/?#@]*)\*(?![^/?#]*@)/, '$1@')
        .replace(/\*(?=[\da-f]{2})/gi, '%')
        .replace(/__;(?=[\w=-]*!)/, '&_;'),
    );
}

export function unescapedOnce(text: string): Layer {
  /** The offsets in the new text of the characters that were percent-encoded. */
  const shortened: number[] = [];
  const unescaped = text.replace(/%[\da-f]{2}/gi, (escape, at: number) => {
    shortened.push(at - 2 * shortened.length);
    return String.fromCharCode(parseInt(escape.slice(1), 16));
  });
  return { text: unescaped, origin: (offset) => offset + 2 * countBelow(shortened, offset) };
}

/** Null if the text holds no escapes. */
function peel({ text, origin }: Layer): Layer | null {
  const inner = unescapedOnce(withPlainEscapes(text));
  return inner.text === text ? null : { text: inner.text, origin: (offset) => origin(inner.origin(offset)) };
}

function countBelow(sorted: readonly number[], limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? limit) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The text itself, and then with one more layer of escaping removed each time. */
export function layersOf(text: string): Layer[] {
  const layers: Layer[] = [];
  let layer: Layer | null = { text, origin: (offset) => offset };
  while (layer) {
    layers.push(layer);
    layer = layers.length <= MOST_LAYERS ? peel(layer) : null;
  }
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
