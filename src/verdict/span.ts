import type { Part, Span } from '../url/parts';
import type { Finding } from './verdict';

/** The text of the link that a finding is about. One about a later hop is about everything after the wrapper's host. */
export function spanOf({ part, hop, carriedIn }: Finding, parts: readonly Part[]): Span {
  const end = parts.at(-1)?.end ?? 0;
  const host = parts.find(({ kind }) => kind === 'host');
  if (hop > 0) {
    const inner =
      parts.find(({ kind }) => kind === 'query') ??
      parts.find(({ kind, start, end }) => kind === 'path' && end - start > 1);
    return inner ? { start: inner.start, end } : { start: host?.start ?? 0, end };
  }
  const about = parts.find(({ kind }) => kind === (carriedIn ?? part));
  return { start: about?.start ?? 0, end: about?.end ?? end };
}
