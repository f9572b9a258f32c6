// WXT's own server needs its content-script wrapper and a looser CSP, so this reloads the real build.
import { cpSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { buildFolder } from './browser/launch';
import { buildQuietly } from './demo/build';
import { watchChanges } from './demo/changes';
import { chosenBrowser } from './demo/choice';
import { withDemo, type Demo } from './demo/open';
import { printDemo } from './demo/print';
import { reloadExtension } from './demo/reload';

const name = chosenBrowser('npm run dev');
/** The browser runs a copy, because a build empties its folder first, and a failed one leaves it so. */
const folder = resolve('.cache/dev', name);
const nextChange = watchChanges(['src', 'entrypoints', 'assets', 'wxt.config.ts']);

async function rebuild(): Promise<boolean> {
  if (!(await buildQuietly(name))) {
    console.error('The build failed. Waiting for a change…');
    return false;
  }
  rmSync(folder, { recursive: true, force: true });
  cpSync(buildFolder(name), folder, { recursive: true });
  return true;
}

async function follow(demo: Demo): Promise<never> {
  if (demo.headless) await printDemo(demo).catch(console.error);
  console.log(`Whereto is running on ${demo.address}, and reloads when you save. Press Ctrl-C to stop.`);
  for (;;) {
    const [file, ...others] = await nextChange();
    console.log(`\n${file}${others.length > 0 ? ` and ${others.length} more` : ''} changed. Building…`);
    const started = performance.now();
    try {
      if (!(await rebuild())) continue;
      await reloadExtension(demo, folder);
      console.log(`Reloaded in ${((performance.now() - started) / 1000).toFixed(1)} s.`);
      if (demo.headless) await printDemo(demo);
    } catch (error) {
      // The browser may refuse a manifest that the next save mends.
      console.error(error);
    }
  }
}

console.log('Building Whereto…');
while (!(await rebuild())) await nextChange();
await withDemo(name, folder, (demo) => Promise.race([follow(demo), demo.stopped]));
// The watcher, and a reload that was under way, would keep the process alive.
process.exit();
