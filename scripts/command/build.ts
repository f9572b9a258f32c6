// Writes dist/, which is all that the package holds. Its libraries are bundled, so installing it fetches nothing more.
import { build } from 'esbuild';
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { LOCALES, messagesOf } from '../locale';
import { withoutCdn } from '../no-cdn';
import { thirdPartyNotices } from '../notices';
import { DECODER_FILE } from '../pixels';
import { BYTES_FILE, INDEX_FILE } from '../train/files';

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: { whereto: 'scripts/command/installed.ts' },
  outdir: 'dist',
  bundle: true,
  // The readers of files are loaded only when there is one to read.
  splitting: true,
  minify: true,
  platform: 'node',
  format: 'esm',
  tsconfigRaw: {},
  // Some of the libraries are CommonJS, and ask for Node's own modules by `require`.
  banner: {
    js: "#!/usr/bin/env node\nimport { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
});
for (const name of readdirSync('dist'))
  writeFileSync(`dist/${name}`, withoutCdn(readFileSync(`dist/${name}`, 'utf8')));
await build({
  entryPoints: { index: 'scripts/command/library.ts' },
  outdir: 'dist/library',
  bundle: true,
  splitting: true,
  minify: true,
  platform: 'neutral',
  mainFields: ['module', 'main'],
  format: 'esm',
  tsconfigRaw: {},
  define: {
    TABLES_IN_BASE64: JSON.stringify(readFileSync(BYTES_FILE, 'base64')),
    ENGLISH_IN_JSON: JSON.stringify(JSON.stringify(await messagesOf('en'))),
  },
});
writeFileSync(
  'dist/library/index.d.ts',
  `${readFileSync('src/library/types.ts', 'utf8').replace(/^.*\n\n/, '')}
/** Loads Whereto's data. It is rejected if a value of the settings can't be used. */
export declare function createInspector(settings?: Settings): Promise<Inspector>;
`,
);
copyFileSync(INDEX_FILE, 'dist/tables.json');
copyFileSync(BYTES_FILE, 'dist/tables.bin');
copyFileSync(DECODER_FILE, 'dist/qr-decoder.wasm');
const locales = await Promise.all(LOCALES.map(async (locale) => [locale, await messagesOf(locale)]));
writeFileSync('dist/locales.json', JSON.stringify(Object.fromEntries(locales)));
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', thirdPartyNotices());
