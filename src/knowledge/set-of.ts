/** Turns a table written as text, with white space between its items, into a set. */
export function setOf(items: string): ReadonlySet<string> {
  return new Set(items.trim().split(/\s+/));
}
