import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { readData } from './data';
import { BYTES_FILE, INDEX_FILE, loadTables, packTables } from './files';
import { createPageTrainer } from './pages';
import { sampleScores, SAMPLES_FILE } from './samples';
import { createTrainer } from './train';

const [folder, option] = process.argv.slice(2);
if (folder === undefined || !existsSync(join(folder, 'corpus/training'))) {
  if (folder !== undefined) console.error(`There is no folder ${join(folder, 'corpus/training')}.`);
  console.error('Usage: npm run train -- DIR [--pages]');
  process.exit(2);
}

const data = readData(folder);
const committed = await loadTables();
// With `--pages` the score of a name is kept, which saves most of the time.
const ofNames = option === '--pages' ? committed : createTrainer(data, committed.pages)();
const tables = { ...ofNames, pages: createPageTrainer(data, ofNames).fit() };
const { index, bytes } = packTables(tables);
writeFileSync(SAMPLES_FILE, `${JSON.stringify(sampleScores(tables), null, 2)}\n`);
writeFileSync(BYTES_FILE, bytes);
writeFileSync(
  INDEX_FILE,
  await format(JSON.stringify(index), { ...(await resolveConfig(INDEX_FILE)), parser: 'json' }),
);
console.log(`Wrote ${INDEX_FILE} and ${BYTES_FILE} (${bytes.length} bytes, SHA-256 ${index.sha256}).`);
