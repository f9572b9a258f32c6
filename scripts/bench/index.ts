import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { benchEngine } from './engine';
import { printHeading } from './figures';
import { loadInputs } from './inputs';
import { benchArticle, benchChanges, benchHover, benchLargePages } from './pages';
import { setStage } from './stage';
import { benchColdStart, benchPopup, benchSize } from './surfaces';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { only: { type: 'string' } } });
const [folder] = positionals;
const inputs = loadInputs(folder);
const stage = await setStage();

const PARTS = {
  engine: () => benchEngine(inputs),
  article: () => benchArticle(stage, inputs.article),
  large: () => benchLargePages(stage),
  changes: () => benchChanges(stage),
  hover: () => benchHover(stage),
  popup: () => benchPopup(stage),
  size: benchSize,
  // Last, since it installs an extension in the browser that must have none.
  worker: () => benchColdStart(stage),
};

try {
  console.log(
    `${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, ${await stage.ours.browser.version()}`,
  );
  console.log(
    folder === undefined
      ? 'Links, hosts and the article are made up. Name a corpus folder to use real ones.\n'
      : `Links, hosts and the article are from ${folder}.\n`,
  );
  printHeading();
  for (const [name, run] of Object.entries(PARTS))
    if (values.only?.split(',').includes(name) ?? true) await run();
} finally {
  await stage.close();
}
