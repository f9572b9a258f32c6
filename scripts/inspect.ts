// The `whereto` command, run from a checkout. It prints JSON on a terminal too.
import { version } from '../package.json';
import { localeFor } from '../src/library/language';
import { runCommand } from '../src/command/main';
import { loadLocale, LOCALES } from './locale';
import { loadTables } from './train/files';

await runCommand(['--json', ...process.argv.slice(2)], {
  version,
  loadTables,
  loadLanguage: (language) => loadLocale(localeFor(language, LOCALES)),
  loadPictureTools: async () => (await import('./pixels')).PICTURE_TOOLS,
});
