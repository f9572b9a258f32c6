import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { readData } from './data';
import { BYTES_FILE, INDEX_FILE, packTables } from './files';
import { sampleScores, SAMPLES_FILE } from './samples';
import { createTrainer } from './train';

const [folder] = process.argv.slice(2);
if (folder === undefined || !existsSync(join(folder, 'corpus/training'))) {
  if (folder !== undefined) console.error(`There is no folder ${join(folder, 'corpus/training')}.`);
  console.error('Usage: npm run train -- DIR');
  process.exit(2);
}

const tables = createTrainer(readData(folder))();
const { index, bytes } = packTables(tables);
writeFileSync(SAMPLES_FILE, `${JSON.stringify(sampleScores(tables), null, 2)}\n`);
writeFileSync(BYTES_FILE, bytes);
writeFileSync(
  INDEX_FILE,
  await format(JSON.stringify(index), { ...(await resolveConfig(INDEX_FILE)), parser: 'json' }),
);
console.log(`Wrote ${INDEX_FILE} and ${BYTES_FILE} (${bytes.length} bytes, SHA-256 ${index.sha256}).`);
