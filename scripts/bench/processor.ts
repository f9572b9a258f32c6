import { setTimeout as sleep } from 'node:timers/promises';
import type { Driver } from '../browser/driver';
import { interleaved, printCosts, sum, type Costs } from './figures';
import { pageOfLinks } from './inputs';
import { onNewPage, type Stage } from './stage';

const ROUNDS = 5;
const QUIET_MS = 400;
/** An idle browser uses less processor time than this in `QUIET_MS`, including the cost of being measured. */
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

/** The processor time of the whole browser, the worker included, for one load of a page. */
async function timeLoads(stage: Stage, html: string): Promise<Costs> {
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
  const [ours, floor, plain] = await interleaved(ROUNDS, [
    loadTime(stage.ours),
    loadTime(stage.floor),
    loadTime(stage.plain),
  ]);
  return { ours, floor, plain };
}

function pageOfFrames(count: number, href: string): string {
  const frames = Array.from(
    { length: count },
    (_, at) =>
      `<iframe srcdoc="<p>Message ${at} <a href=${href}${at}>Read on</a> <a href=/help>Help</a>"></iframe>`,
  );
  return `<!doctype html>${frames.join('')}`;
}

export async function benchFrames(stage: Stage): Promise<void> {
  printCosts(
    `200 frames in ${stage.name}`,
    await timeLoads(stage, pageOfFrames(200, 'https://www.example.com/')),
    stage.name === 'firefox' ? 1.25 : 1.15,
  );
}

export async function benchWarnedFrames(stage: Stage): Promise<void> {
  const costs = await timeLoads(stage, pageOfFrames(100, 'https://paypal.com.evil.example/'));
  printCosts(`100 frames that warn in ${stage.name}`, costs, 1.35);
}

export async function benchManyLinks(stage: Stage): Promise<void> {
  printCosts(`10,000 links in ${stage.name}`, await timeLoads(stage, pageOfLinks(10_000)), 1.35);
}
