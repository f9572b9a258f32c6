import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MOST_SITES } from '../../src/platform/settings';
import { chromiumId, policyFolder } from '../browser/chromium-policy';
import type { Driver } from '../browser/driver';
import { buildFolder } from '../browser/launch';
import { closeWelcomePage, openOwnPage } from '../browser/own-page';
import { until } from '../browser/until';
import { interleaved, print } from './figures';
import type { Stage } from './stage';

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

  // An open extension page keeps the extension's process alive, which removes most of the start-up time for both.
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

/** Made-up names of seven letters, which differ from each other as firms' names do. */
function madeUpSites(from: number): string[] {
  const syllables = [...'bdfgklmnprstvz'].flatMap((consonant) =>
    [...'aeiou'].map((vowel) => consonant + vowel),
  );
  const syllable = (at: number): string => syllables[Math.floor(at) % syllables.length] ?? '';
  return Array.from({ length: MOST_SITES }, (_, index) => {
    const at = (from + index) * 31;
    return `${syllable(at)}${syllable(at / syllables.length)}${syllable(at / syllables.length ** 2)}x.example`;
  });
}

/** Starts a browser with a copy of the build under a policy, and gives a way to time its stopped worker. */
async function timerUnder(
  stage: Stage,
  policy: object,
  policies: string,
  cleanUps: (() => unknown)[],
): Promise<() => Promise<number>> {
  const folder = mkdtempSync(join(tmpdir(), 'whereto-policy-'));
  cpSync(buildFolder('chromium'), folder, { recursive: true });
  const id = chromiumId(folder);
  const file = join(policies, `whereto-bench-${id}.json`);
  cleanUps.push(() => [file, folder].forEach((path) => rmSync(path, { recursive: true, force: true })));
  writeFileSync(file, JSON.stringify({ '3rdparty': { extensions: { [id]: policy } } }));
  const driver = await stage.launch();
  cleanUps.push(() => driver.browser.close());
  const ownPage = await openOwnPage(driver, `${await driver.install(folder)}/options.html`);
  await closeWelcomePage(ownPage);
  const count = 'chrome.storage.managed.get().then((policy) => Object.keys(policy).length)';
  await until('the policy', async () => (await ownPage.evaluate(count)) === Object.keys(policy).length);
  await ownPage.close();
  return timerOn(driver, stage.serve('<p>No links'));
}

export async function benchPolicy(stage: Stage): Promise<void> {
  const policies = await policyFolder();
  if (!policies)
    return console.log("A policy is not measured, since this user can't write to Chromium's policy folder.");
  const cleanUps: (() => unknown)[] = [];
  try {
    const policy = { protectedSites: madeUpSites(0), trustedSites: madeUpSites(MOST_SITES) };
    const [ours, baseline] = await interleaved(11, [
      await timerUnder(stage, policy, policies, cleanUps),
      await timerUnder(stage, {}, policies, cleanUps),
    ]);
    print({
      name: 'First verdict with 10,000 sites in a policy, against none',
      ours,
      baseline,
      unit: 'ms',
      most: 1.2,
    });
  } finally {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  }
}
