// Writes dist/, which is all that the package holds. Its libraries are bundled, so installing it fetches nothing more.
import { build } from 'esbuild';
import { copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { LOCALES, messagesOf } from '../locale';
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
copyFileSync(INDEX_FILE, 'dist/tables.json');
copyFileSync(BYTES_FILE, 'dist/tables.bin');
copyFileSync(DECODER_FILE, 'dist/qr-decoder.wasm');
const locales = await Promise.all(LOCALES.map(async (locale) => [locale, await messagesOf(locale)]));
writeFileSync('dist/locales.json', JSON.stringify(Object.fromEntries(locales)));
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', thirdPartyNotices());
