import { setTimeout as sleep } from 'node:timers/promises';
import type { Driver } from '../browser/driver';
import { until } from '../browser/until';
import { interleaved, print, sum } from './figures';
import { pageOfLinks } from './inputs';
import { heap, load, onNewPage, traceOurTasks, type Stage } from './stage';

const MINUTE_MS = 60_000;

/** 3,000 links with a dangerous one last, under 300 rows that are written afresh in every frame. */
const BUSY_PAGE = `<div id="rows"></div>${pageOfLinks(3000)}<a href="https://paypal.com.evil.example/">Sign in</a><script>
  let tick = 0;
  (function draw() {
    rows.innerHTML = Array.from({ length: 300 }, (_, at) => '<div><a href="https://quotes.example/' + at + '?t=' + tick + '">Quote ' + tick + '</a></div>').join('');
    tick++;
    requestAnimationFrame(draw);
  })();
</script>`;

const BADGE = `chrome.tabs.query({ active: true }).then(([tab]) => chrome.action.getBadgeText({ tabId: tab.id }))`;

export async function benchBusyPage(stage: Stage): Promise<void> {
  const url = stage.serve(BUSY_PAGE);
  const [delay] = await interleaved(5, [
    () =>
      onNewPage(stage.ours, async (page) => {
        const start = performance.now();
        await page.goto(url);
        await until('the badge', () => stage.ownPage.evaluate(BADGE), MINUTE_MS);
        return performance.now() - start;
      }),
  ]);
  print({
    name: `Badge on a busy page in ${stage.name}, against its budget`,
    ours: delay,
    baseline: 3000,
    unit: 'ms',
    most: 1,
  });
  if (stage.name !== 'chromium') return;

  const heapAfterMinute = (driver: Driver): Promise<number> =>
    onNewPage(driver, async (page) => {
      await page.goto(url);
      await sleep(MINUTE_MS);
      return heap(page);
    });
  const [ours, plain] = await Promise.all([heapAfterMinute(stage.ours), heapAfterMinute(stage.plain)]);
  print({
    name: 'Memory added there after a minute, against its budget',
    ours: (ours - plain) / 1e6,
    baseline: 10,
    unit: 'MB',
    most: 1,
  });
}

function buttons(count: number): string {
  const all = Array.from({ length: count }, (_, at) => `<button formaction="/rows/${at}">Delete</button>`);
  return `<!doctype html><form method="post">${all.join('')}</form>`;
}

/** The parser never nests anchors, so a script does. Chromium crashes in drawing 3,000, so those are hidden. */
function nestedAnchors(count: number, hidden = ''): string {
  return `<!doctype html><body ${hidden}><script>
    for (let at = 0, parent = document.body; at < ${count}; at++)
      parent = parent.appendChild(Object.assign(document.createElement('a'), { href: 'https://www.example.com/' + at, text: 'A link ' }));
  </script>`;
}

export async function benchGrowth(stage: Stage): Promise<void> {
  for (const [name, pageOf, count] of [
    ['5,000 formaction buttons, against 500', buttons, 500],
    ['300 nested anchors, against 30', nestedAnchors, 30],
    ['3,000 hidden ones, against 300', (size: number) => nestedAnchors(size, 'hidden'), 300],
  ] as const) {
    const timeFor = (size: number) => () =>
      onNewPage(stage.ours, async (page) =>
        sum(await traceOurTasks(page, () => load(page, stage.serve(pageOf(size))))),
      );
    const [ours, baseline] = await interleaved(5, [timeFor(10 * count), timeFor(count)]);
    print({ name: `Time for ${name}`, ours, baseline, unit: 'ms', most: 12 });
  }
}
