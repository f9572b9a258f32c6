import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import type { Tables } from '../../src/knowledge/tables';
import { readBrandRows } from './brand-table';
import { compileBrands } from './compile-brands';
import { readData } from './data';
import { BYTES_FILE, INDEX_FILE, loadTables, packTables } from './files';
import { LEARNT_FILE, type Learnt } from './learn-brands';
import { createPageTrainer } from './pages';
import { sampleScores, SAMPLES_FILE } from './samples';
import { createTrainer } from './train';

async function writeJson(path: string, content: unknown): Promise<void> {
  writeFileSync(
    path,
    await format(JSON.stringify(content), { ...(await resolveConfig(path)), parser: 'json' }),
  );
}

/** Compiling the brands alone needs no data, and fitting only the score of a page saves most of the time. */
async function train(committed: Tables, folder = '', option?: string): Promise<Tables> {
  if (folder === '--brands') {
    const learnt = JSON.parse(readFileSync(LEARNT_FILE, 'utf8')) as Learnt;
    return { ...committed, ...compileBrands(readBrandRows(), learnt, committed) };
  }
  if (!existsSync(join(folder, 'corpus/training'))) {
    if (folder) console.error(`There is no folder ${join(folder, 'corpus/training')}.`);
    console.error('Usage: npm run train -- DIR [--pages], or npm run train -- --brands');
    process.exit(2);
  }
  const data = readData(folder);
  const trainer = option === '--pages' ? null : createTrainer(data, committed.pages);
  if (trainer) await writeJson(LEARNT_FILE, trainer.learnt);
  const ofNames = trainer?.fit() ?? committed;
  return { ...ofNames, pages: createPageTrainer(data, ofNames).fit() };
}

const tables = await train(await loadTables(), ...process.argv.slice(2));
const { index, bytes } = packTables(tables);
writeFileSync(SAMPLES_FILE, `${JSON.stringify(sampleScores(tables), null, 2)}\n`);
writeFileSync(BYTES_FILE, bytes);
await writeJson(INDEX_FILE, index);
console.log(`Wrote ${INDEX_FILE} and ${BYTES_FILE} (${bytes.length} bytes, SHA-256 ${index.sha256}).`);
