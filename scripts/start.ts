import { buildFolder } from './browser/launch';
import { buildQuietly } from './demo/build';
import { chosenBrowser } from './demo/choice';
import { withDemo } from './demo/open';
import { printDemo } from './demo/print';

const name = chosenBrowser('npm start');
console.log('Building Whereto…');
if (!(await buildQuietly(name))) process.exit(1);

await withDemo(name, buildFolder(name), (demo) => {
  if (demo.headless) return printDemo(demo);
  console.log(`Whereto is running on ${demo.address} in a throwaway profile.`);
  console.log('Point at a link there, or click its toolbar button. Close the browser to stop.');
  return demo.stopped;
});
