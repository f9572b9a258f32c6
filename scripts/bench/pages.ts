import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import type { Driver } from '../browser/driver';
import { interleaved, median, print, printCosts, sum } from './figures';
import { pageOfLinks } from './inputs';
import { heap, load, onNewPage, traceOurTasks, untilQuiet, type Stage } from './stage';

const FRAME_MS = 16;

export async function benchArticle(stage: Stage, article: string): Promise<void> {
  const url = stage.serve(article);
  const mainThreadTime = (driver: Driver) => () =>
    onNewPage(driver, async (page) => {
      const session = await page.createCDPSession();
      await session.send('Performance.enable', { timeDomain: 'threadTicks' });
      await load(page, url);
      return (
        1000 *
        ((await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')
          ?.value ?? NaN)
      );
    });
  const [ours, floor, plain] = await interleaved(21, [
    mainThreadTime(stage.ours),
    mainThreadTime(stage.floor),
    mainThreadTime(stage.plain),
  ]);
  printCosts("The article's main thread", { ours, floor, plain }, 1.05);
}

type Scan = Record<'time' | 'longest' | 'kept', number>;

async function scan(stage: Stage, count: number): Promise<Scan> {
  const url = stage.serve(pageOfLinks(count));
  const run = (driver: Driver): Promise<{ tasks: number[]; full: number }> =>
    onNewPage(driver, async (page) => {
      const tasks = await traceOurTasks(page, () => load(page, url));
      return { tasks, full: await heap(page) };
    });
  const [ours, plain] = [await run(stage.ours), await run(stage.plain)];
  return {
    time: sum(ours.tasks),
    longest: Math.max(...ours.tasks),
    kept: ours.full - plain.full,
  };
}

/** Garbage collection falls differently on each load, so there are three. The longest task is the longest of any. */
async function scans(stage: Stage, count: number): Promise<Scan> {
  const all = [await scan(stage, count), await scan(stage, count), await scan(stage, count)];
  const middle = (key: keyof Scan): number => median(all.map((one) => one[key]));
  return {
    time: middle('time'),
    kept: middle('kept'),
    longest: Math.max(...all.map(({ longest }) => longest)),
  };
}

export async function benchLargePages(stage: Stage): Promise<void> {
  const [small, large] = [await scans(stage, 10_000), await scans(stage, 100_000)];
  print({
    name: 'Longest task on 10,000 links, against a frame',
    ours: small.longest,
    baseline: FRAME_MS,
    unit: 'ms',
    most: 1,
  });
  print({
    name: 'Longest task on 100,000 links, against a frame',
    ours: large.longest,
    baseline: FRAME_MS,
    unit: 'ms',
    most: 1,
  });
  print({
    name: 'Time for 100,000 links, against 10,000',
    ours: large.time,
    baseline: small.time,
    unit: 'ms',
    most: 12,
  });
  print({
    name: 'Memory kept for a link, against its budget',
    ours: large.kept / 100_000,
    baseline: 500,
    unit: 'B',
    most: 1,
  });
}

export async function benchChanges(stage: Stage): Promise<void> {
  const additions = 20;
  const addTo = (count: number): Promise<{ added: number[]; idle: number[] }> =>
    onNewPage(stage.ours, async (page) => {
      // Hidden, so that the page's own layout doesn't crowd out the idle time that is being measured.
      const hidden = pageOfLinks(count).replace('<main>', '<main hidden>');
      await load(page, stage.serve(hidden));
      const added = await traceOurTasks(page, async () => {
        for (let at = 0; at < additions; at++) {
          await page.evaluate(
            `void document.querySelector('main').insertAdjacentHTML('beforeend', '<a href="https://added.example/${at}">New</a>')`,
          );
          await sleep(100);
        }
        await untilQuiet(page);
      });
      return { added, idle: await traceOurTasks(page, () => sleep(5000)) };
    });
  const [small, large] = [await addTo(500), await addTo(50_000)];
  print({
    name: 'Adding a link to 50,000, against adding one to 500',
    ours: sum(large.added) / additions,
    baseline: sum(small.added) / additions,
    unit: 'ms',
    most: 2,
  });
  print({
    name: 'Tasks in 5 idle seconds, against 20 links',
    ours: large.idle.length,
    baseline: large.added.length,
    unit: '',
    most: 0,
  });
}

const DANGER_FIRST = `<!doctype html><a style="display:block;height:50px" href="https://paypal.com.evil.example/">Sign in</a>${pageOfLinks(1000)}`;

/** Puts the pointer on the link, and gives the time until its card is drawn. */
async function timeCard(page: Page): Promise<number> {
  await page.evaluate(`void (window.delay = new Promise((resolve) => addEventListener('pointerover', ({ timeStamp }) => {
        // A message posted from the frame's callback arrives once that frame is drawn.
        const drawn = new MessageChannel();
        drawn.port1.onmessage = () => resolve(performance.now() - timeStamp);
        const check = () => document.querySelector(':root > div') ? drawn.port2.postMessage(0) : requestAnimationFrame(check);
        requestAnimationFrame(check);
      }, { once: true })))`);
  await page.mouse.move(50, 20);
  return (await page.evaluate('delay')) as number;
}

export async function benchHover(stage: Stage): Promise<void> {
  const onLoadedPage = (time: (page: Page) => Promise<number>) => () =>
    onNewPage(stage.ours, (page) => load(page, stage.serve(DANGER_FIRST)).then(() => time(page)));
  const again = async (page: Page): Promise<number> => {
    await timeCard(page);
    const [delay] = await interleaved(5, [() => page.mouse.move(300, 400).then(() => timeCard(page))]);
    return delay;
  };
  const [loaded, first, stopped] = await interleaved(7, [
    onLoadedPage(again),
    onLoadedPage(timeCard),
    onLoadedPage((page) => stage.ours.stopWorker().then(() => timeCard(page))),
  ]);
  const unit = 'ms';
  print({ name: 'Pointer to drawn card, against a frame', ours: loaded, baseline: FRAME_MS, unit, most: 2 });
  print({ name: "A frame's first card, against its budget", ours: first, baseline: 100, unit, most: 1 });
  print({ name: 'The same with the worker stopped', ours: stopped, baseline: 100, unit, most: 1 });
}
