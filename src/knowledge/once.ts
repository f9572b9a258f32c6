/** A table that is built when it is first needed, so that a waking worker doesn't wait for it. */
export function once<Table extends object>(build: () => Table): () => Table {
  let table: Table | undefined;
  return () => (table ??= build());
}
