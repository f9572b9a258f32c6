// The `whereto` command as it is installed. scripts/command/build.ts puts the files that it reads beside it.
import { readFile } from 'node:fs/promises';
import { version } from '../../package.json';
import { localeFor, translatorOf, type Messages } from '../../src/library/language';
import { runCommand } from '../../src/command/main';
import type { PictureTools } from '../../src/input/part';
import { once } from '../../src/knowledge/once';
import { readTables, type TableIndex } from '../../src/knowledge/tables';

const beside = (name: string): URL => new URL(name, import.meta.url);
const readJson = async <Value>(name: string): Promise<Value> =>
  JSON.parse(await readFile(beside(name), 'utf8')) as Value;
const locales = await readJson<Record<string, Messages>>('locales.json');

await runCommand(process.argv.slice(2), {
  version,
  loadTables: async () =>
    readTables(
      await readJson<TableIndex>('tables.json'),
      new Uint8Array(await readFile(beside('tables.bin'))).buffer,
    ),
  loadLanguage: (language) =>
    Promise.resolve(translatorOf(locales[localeFor(language, Object.keys(locales))] ?? {})),
  loadPictureTools: once(async (): Promise<PictureTools> =>
    (await import('../../src/command/pictures')).pictureToolsWith(beside('qr-decoder.wasm')),
  ),
});
