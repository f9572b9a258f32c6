import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import type { Driver } from '../browser/driver';
import { buildFolder } from '../browser/launch';
import { openOwnPage } from '../browser/own-page';
import { until } from '../browser/until';
import { interleaved, median, print } from './figures';
import { pageOfLinks } from './inputs';
import { onNewPage, untilQuiet, type Stage } from './stage';

const EMPTY_EXTENSION = {
  'manifest.json': JSON.stringify({
    manifest_version: 3,
    name: 'Empty',
    version: '1',
    background: { service_worker: 'background.js' },
  }),
  'background.js': 'chrome.runtime.onMessage.addListener((message, sender, reply) => reply({ cards: [0] }));',
  'page.html': '<main></main>',
};

const REQUEST = {
  type: 'score',
  page: 'https://www.example.org/',
  base: 'https://www.example.org/',
  links: [{ href: 'https://faceboook.example/' }],
};

export async function benchColdStart({ ours, plain, ownPage }: Stage): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'whereto-empty-'));
  for (const [name, content] of Object.entries(EMPTY_EXTENSION)) writeFileSync(join(folder, name), content);
  const emptyPage = await openOwnPage(plain, `${await plain.install(folder)}/page.html`);
  const firstReply = (driver: Driver, page: Page) => async () => {
    await driver.stopWorker();
    await sleep(300);
    return (await page.evaluate(`(async () => {
      const start = performance.now();
      const { cards } = await chrome.runtime.sendMessage(${JSON.stringify(REQUEST)});
      return cards.length === 1 ? performance.now() - start : NaN;
    })()`)) as number;
  };
  const [cold, baseline] = await interleaved(15, [firstReply(ours, ownPage), firstReply(plain, emptyPage)]);
  print({
    name: "Stopped worker's first verdict, against an empty reply",
    ours: cold,
    baseline,
    unit: 'ms',
    most: 3,
  });
  rmSync(folder, { recursive: true });
}

export function benchSize(): void {
  print({
    name: 'Content script, against its budget',
    ours: statSync(join(buildFolder('chromium'), 'content-script.js')).size / 1000,
    baseline: 50,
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
