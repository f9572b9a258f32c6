import { setTimeout as sleep } from 'node:timers/promises';
import type { Driver } from '../browser/driver';
import { interleaved, print, sum } from './figures';
import { pageOfLinks } from './inputs';
import { onNewPage, type Stage } from './stage';

const ROUNDS = 5;
const QUIET_MS = 400;
/** An idle browser that is asked for its times uses less than this in that while. */
const IDLE_MS = 30;

async function usedSince(driver: Driver, before: ReadonlyMap<number, number>): Promise<number> {
  return sum(Array.from(await driver.processorTimes(), ([id, time]) => time - (before.get(id) ?? 0)));
}

/** Waits until all of a browser's processes are idle, and gives the time that they used up to then. */
async function untilIdle(driver: Driver, start: ReadonlyMap<number, number>): Promise<number> {
  for (let used = await usedSince(driver, start); ;) {
    await sleep(QUIET_MS);
    const now = await usedSince(driver, start);
    if (now - used < IDLE_MS) return now;
    used = now;
  }
}

/** Compares the processor time of the whole browser, the worker included, for one load of a page. */
async function compareLoads(stage: Stage, name: string, html: string, most: number): Promise<void> {
  const url = stage.serve(html);
  const loadTime = (driver: Driver) => () =>
    onNewPage(driver, async (page) => {
      // The first load starts the site's process, which is no part of the page's cost.
      await page.goto(stage.serve('<p>Start'));
      await untilIdle(driver, await driver.processorTimes());
      const start = await driver.processorTimes();
      await page.goto(url, { timeout: 120_000 });
      return untilIdle(driver, start);
    });
  const [ours, baseline] = await interleaved(ROUNDS, [loadTime(stage.ours), loadTime(stage.plain)]);
  print({ name: `${name} in ${stage.name}, against no extension`, ours, baseline, unit: 'ms', most });
}

export function benchFrames(stage: Stage): Promise<void> {
  const frames = Array.from(
    { length: 200 },
    (_, at) =>
      `<iframe srcdoc="<p>Message ${at} <a href=https://www.example.com/${at}>Read on</a> <a href=/help>Help</a>"></iframe>`,
  );
  return compareLoads(stage, '200 frames', `<!doctype html>${frames.join('')}`, 1.5);
}

export function benchManyLinks(stage: Stage): Promise<void> {
  return compareLoads(stage, '10,000 links', pageOfLinks(10_000), 1.4);
}
