import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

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
    content_scripts: [{ matches: ['<all_urls>'], js: ['content.js'] }],
  }),
  'background.js': 'chrome.runtime.onMessage.addListener((message, sender, reply) => reply({ cards: [0] }));',
  'content.js': 'chrome.runtime.id;',
  'page.html': '<main></main>',
};

const REQUEST = {
  type: 'score',
  page: 'https://www.example.org/',
  base: 'https://www.example.org/',
  links: [{ href: 'https://faceboook.example/' }],
};

const TIME_REPLY = `(async () => {
  const start = performance.now();
  const { cards } = await chrome.runtime.sendMessage(${JSON.stringify(REQUEST)});
  return cards.length === 1 ? performance.now() - start : NaN;
})()`;

/** Opens a web page, and gives a way to time a message from its content script to a stopped worker. */
async function timerOn(driver: Driver, url: string): Promise<() => Promise<number>> {
  const page = await driver.browser.newPage();
  const session = await page.createCDPSession();
  let contextId: number | undefined;
  session.on('Runtime.executionContextCreated', ({ context }) => {
    if (context.origin.startsWith('chrome-extension:')) contextId = context.id;
  });
  await session.send('Runtime.enable');
  await page.goto(url);
  await until('the content script', () => contextId);
  await sleep(1000);
  return async () => {
    await driver.stopWorker();
    await sleep(1000);
    return (await session.send('Runtime.evaluate', { expression: TIME_REPLY, contextId, awaitPromise: true }))
      .result.value as number;
  };
}

export async function benchColdStart(stage: Stage): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'whereto-empty-'));
  for (const [name, content] of Object.entries(EMPTY_EXTENSION)) writeFileSync(join(folder, name), content);
  const emptyPage = await openOwnPage(stage.plain, `${await stage.plain.install(folder)}/page.html`);
  const url = stage.serve('<p>No links');
  const timers = [await timerOn(stage.ours, url), await timerOn(stage.plain, url)] as const;

  // An open page of the extension keeps its process alive, which spares both sides the larger part of a start.
  const [warm, warmBaseline] = await interleaved(11, timers);
  await Promise.all([stage.ownPage.close(), emptyPage.close()]);
  const [cold, baseline] = await interleaved(15, timers);
  print({
    name: "Stopped worker's first verdict, against an empty reply",
    ours: cold,
    baseline,
    unit: 'ms',
    most: 3,
  });
  print({
    name: 'The same while a page of the extension is open',
    ours: warm,
    baseline: warmBaseline,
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
