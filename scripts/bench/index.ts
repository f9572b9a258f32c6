import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { benchEngine } from './engine';
import { printHeading } from './figures';
import { loadInputs } from './inputs';
import { benchArticle, benchChanges, benchHover, benchLargePages } from './pages';
import { setStage, type Stage } from './stage';
import { benchColdStart, benchPopup, benchSize } from './surfaces';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { only: { type: 'string' } } });
const [folder] = positionals;
const inputs = loadInputs(folder);
const wanted = (name: string): boolean => values.only?.split(',').includes(name) ?? true;

const IN_BROWSER: Readonly<Record<string, (stage: Stage) => Promise<void>>> = {
  article: (stage) => benchArticle(stage, inputs.article),
  large: benchLargePages,
  changes: benchChanges,
  hover: benchHover,
  popup: benchPopup,

  worker: benchColdStart,
};

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
console.log(
  folder === undefined
    ? 'Links, hosts and the article are made up. Name a corpus folder to use real ones.\n'
    : `Links, hosts and the article are from ${folder}.\n`,
);
printHeading();
if (wanted('size')) benchSize();
if (wanted('engine')) await benchEngine(inputs);
for (const [name, run] of Object.entries(IN_BROWSER)) {
  if (!wanted(name)) continue;
  // New browsers each time, so that no measure inherits the heap or the tabs of another.
  const stage = await setStage();
  await run(stage).finally(() => stage.close());
}
