import index from '../../assets/tables/tables.json';
import { readTables, type Tables } from '../knowledge/tables';

async function load(): Promise<Tables> {
  return readTables(index, await (await fetch('/tables.bin')).arrayBuffer());
}

/** The tables in the extension's own package, or null if they are missing or damaged. They load while the other modules start. */
export const loadingTables: Promise<Tables | null> = load().catch(() => null);
