import { mkdirSync, writeFileSync } from 'node:fs';
import type { Demo } from './open';
import { tourDemo } from './tour';

/** Stands in for a display: prints the demo page's verdicts, and saves pictures of the card and the popup. */
export async function printDemo({ name, driver, page }: Demo): Promise<void> {
  // After an earlier tour the pointer is on the link already, and Firefox would report no move to it.
  await page.mouse.move(0, 0);
  const { verdicts, card, popup } = await tourDemo(driver, page);
  mkdirSync('.output/demo', { recursive: true });
  writeFileSync(`.output/demo/${name}-card.png`, card);
  writeFileSync(`.output/demo/${name}-popup.png`, popup);
  console.log(
    `There is no display, so ${name} runs headless. Its verdicts on the demo page:\n\n${verdicts.join('\n')}`,
  );
  console.log(`\nPictures: .output/demo/${name}-card.png and .output/demo/${name}-popup.png`);
}
