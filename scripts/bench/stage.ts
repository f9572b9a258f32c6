import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import type { Driver } from '../browser/driver';
import type { BrowserName } from '../browser/find';
import { buildFolder, launchBrowser } from '../browser/launch';
import { closeWelcomePage, openOwnPage } from '../browser/own-page';
import { startProxy } from '../browser/proxy';
import { installFloor } from './floor';

/** Browsers with the production build, with an empty content script and with no extension, behind the same loopback proxy. */
export interface Stage {
  readonly name: BrowserName;
  readonly ours: Driver;
  readonly floor: Driver;
  readonly plain: Driver;
  /** Starts one more browser, which the caller closes. */
  launch(): Promise<Driver>;
  /** A page of the extension's own. */
  readonly ownPage: Page;
  /** Serves a page, and gives its address. */
  serve(html: string): string;
  close(): Promise<void>;
}

export async function setStage(name: BrowserName): Promise<Stage> {
  const proxy = await startProxy();
  const launch = (): Promise<Driver> => launchBrowser(name, { proxyPort: proxy.port });
  const [ours, floor, plain] = [await launch(), await launch(), await launch()];
  const ownPage = await openOwnPage(ours, `${await ours.install(buildFolder(name))}/options.html`);
  await closeWelcomePage(ownPage);
  const removeFloor = await installFloor(floor, name);
  // A browser is busy with itself for a while after it starts.
  await sleep(5000);
  let served = 0;
  return {
    name,
    ours,
    floor,
    plain,
    launch,
    ownPage,
    serve(html) {
      const url = `https://en.wikipedia.org/wiki/${++served}`;
      proxy.serve(url, html);
      return url;
    },
    async close() {
      await Promise.all([ours, floor, plain].map(({ browser }) => browser.close()));
      removeFloor();
      proxy.close();
    },
  };
}

export async function onNewPage<Result>(
  { browser }: Driver,
  work: (page: Page) => Promise<Result>,
): Promise<Result> {
  const page = await browser.newPage();
  try {
    return await work(page);
  } finally {
    await page.close();
  }
}

const QUIET_MS = 500;

/** Waits until a page's main thread has been all but idle for a while, which means that the search is over. */
export async function untilQuiet(page: Page): Promise<void> {
  for (let before = -1, busy = 0; busy - before > 0.003; await sleep(QUIET_MS)) {
    before = busy || -1;
    busy = (await page.metrics()).TaskDuration ?? 0;
  }
}

export async function load(page: Page, url: string): Promise<void> {
  await page.goto(url, { timeout: 120_000 });
  await untilQuiet(page);
}

/** The script heap and the browser's own garbage-collected heap, in bytes. */
export async function heap(page: Page): Promise<number> {
  const session = await page.createCDPSession();
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize, embedderHeapUsedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  return usedSize + embedderHeapUsedSize + backingStorageSize;
}

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
  readonly args?: { readonly data?: { readonly url?: string } };
}

/** The processor time, in ms, of each task in which the content script ran while `work` did. */
export async function traceOurTasks(page: Page, work: () => Promise<unknown>): Promise<number[]> {
  await page.tracing.start({
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline', 'v8', 'v8.execute'],
  });
  await page.evaluate(`console.timeStamp('page')`);
  await work();
  await page.evaluate(`console.timeStamp('page')`);
  const { traceEvents } = JSON.parse(new TextDecoder().decode(await page.tracing.stop())) as {
    traceEvents: TraceEvent[];
  };
  const mark = traceEvents.findLast(({ name }) => name === 'TimeStamp');
  const events = traceEvents
    .filter(({ pid, tid }) => pid === mark?.pid && tid === mark.tid)
    .sort((one, other) => one.ts - other.ts || (other.dur ?? 0) - (one.dur ?? 0));

  // The pages have no script, so any task that calls one is ours, unless it is the parser's or the driver's.
  const tasks: { task: TraceEvent; names: Set<string> }[] = [];
  for (const event of events) {
    const last = tasks.at(-1);
    if (last && event.ts < last.task.ts + (last.task.dur ?? 0)) last.names.add(event.name);
    else if (event.name === 'RunTask') tasks.push({ task: event, names: new Set() });
  }
  return tasks
    .filter(({ names }) =>
      ['FunctionCall', 'FireIdleCallback', 'TimerFire', 'v8.callFunction', 'RunMicrotasks'].some((name) =>
        names.has(name),
      ),
    )
    .filter(({ names }) => !['ParseHTML', 'TimeStamp', 'CommitLoad'].some((name) => names.has(name)))
    .map(({ task }) => (task.tdur ?? task.dur ?? 0) / 1000);
}
