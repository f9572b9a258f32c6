/** Builds a table when it is first needed, so that the service worker doesn't wait for it at start-up. */
export function once<Table extends object>(build: () => Table): () => Table {
  let table: Table | undefined;
  return () => (table ??= build());
}
