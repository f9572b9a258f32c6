import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { benchBusyPage, benchGrowth } from './busy-pages';
import { benchEngine } from './engine';
import { printHeading } from './figures';
import { benchFiles } from './files';
import { benchInput } from './input';
import { loadInputs } from './inputs';
import { benchArticle, benchChanges, benchHover, benchLargePages } from './pages';
import { benchFrames, benchManyLinks, benchWarnedFrames } from './processor';
import { setStage, type Stage } from './stage';
import { benchPopup, benchSize } from './surfaces';
import { benchColdStart, benchPolicy } from './worker';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' }, browser: { type: 'string' } },
});
const [folder] = positionals;
const inputs = loadInputs(folder);
const wanted = (name: string): boolean => values.only?.split(',').includes(name) ?? true;

type Measures = Readonly<Record<string, (stage: Stage) => Promise<void>>>;

const IN_BOTH: Measures = {
  frames: benchFrames,
  warned: benchWarnedFrames,
  links: benchManyLinks,
  busy: benchBusyPage,
};

/** Only Chromium tells the time of a thread or of a task, and the size of a page's heap. */
const IN_CHROMIUM: Measures = {
  article: (stage) => benchArticle(stage, inputs.article),
  large: benchLargePages,
  changes: benchChanges,
  hover: benchHover,
  popup: benchPopup,
  policy: benchPolicy,
  worker: benchColdStart,
  growth: benchGrowth,
  ...IN_BOTH,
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
if (wanted('input')) await benchInput();
if (wanted('files')) await benchFiles();
for (const [browser, measures] of [
  ['chromium', IN_CHROMIUM],
  ['firefox', IN_BOTH],
] as const) {
  if (values.browser !== undefined && values.browser !== browser) continue;
  for (const [name, run] of Object.entries(measures)) {
    if (!wanted(name)) continue;
    // New browsers each time, so that no measure inherits the heap or the tabs of another.
    const stage = await setStage(browser);
    await run(stage).finally(() => stage.close());
  }
}
