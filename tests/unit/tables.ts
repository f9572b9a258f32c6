import { loadTables } from '../../scripts/train/files';

/** The committed tables, as the extension has them. */
export const tables = await loadTables();
