import { statSync } from 'node:fs';
import { join } from 'node:path';
import { buildFolder } from '../browser/launch';
import { until } from '../browser/until';
import { median, print } from './figures';
import { pageOfLinks } from './inputs';
import { onNewPage, untilQuiet, type Stage } from './stage';

export function benchSize(): void {
  print({
    name: 'Content script, against its budget',
    ours: statSync(join(buildFolder('chromium'), 'content-script.js')).size / 1000,
    baseline: 15,
    unit: 'kB',
    most: 1,
  });
}

/** Scrolls the list for a second, and gives the time between frames. */
async function scrollList(): Promise<number[]> {
  const list = document.querySelector('.link-list');
  const times: number[] = [];
  for (let frame = 0; frame <= 60; frame++) {
    times.push(await new Promise(requestAnimationFrame));
    list?.scrollBy(0, 120);
  }
  return times.slice(1).map((time, at) => time - (times[at] ?? 0));
}

async function popupOn(
  { ours, ...stage }: Stage,
  count: number,
): Promise<{ opening: number; frame: number }> {
  return onNewPage(ours, async (page) => {
    await page.goto(stage.serve(pageOfLinks(count).replace('<main>', '<main hidden>')));
    const openings: number[] = [];
    let frames: number[] = [];
    for (let round = 0; round < 5; round++) {
      await untilQuiet(page);
      const start = performance.now();
      const popup = await ours.openPopup(page);
      await until('the first rows', () =>
        popup.evaluate(
          () => (document.getElementById('tab-links')?.click(), document.querySelector('.link-row') !== null),
        ),
      );
      openings.push(performance.now() - start);
      if (round === 4) {
        await until(
          'the whole list',
          () => popup.evaluate(() => document.querySelector('[aria-busy=false]') !== null),
          120_000,
        );
        frames = await popup.evaluate(scrollList);
      }
      await popup.close();
    }
    return { opening: median(openings), frame: frames.toSorted((one, other) => other - one)[3] ?? NaN };
  });
}

export async function benchPopup(stage: Stage): Promise<void> {
  const [small, large] = [await popupOn(stage, 100), await popupOn(stage, 100_000)];
  print({
    name: 'Popup to its first rows, 100,000 links against 100',
    ours: large.opening,
    baseline: small.opening,
    unit: 'ms',
    most: 2,
  });
  print({
    name: 'Slow frames (95th percentile) in scrolling it, likewise',
    ours: large.frame,
    baseline: small.frame,
    unit: 'ms',
    most: 1.5,
  });
}
