import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { DANGER, testOnce, useBrowser } from './harness';

const it = useBrowser();
const QUIET = 'https://quiet.example/';
const WARNED = 'https://warned.example/';

/** The pages that send links to be scored after a change. An extension's own page hears what its worker does. */
async function rescannedAfter(change) {
  await it.control.evaluate(() => {
    if (!window.heard)
      chrome.runtime.onMessage.addListener(({ type, page, links }) => {
        if (type === 'score' && links.length > 0) window.heard.add(page);
      });
    window.heard = new Set();
  });
  await change();
  // Nothing tells that no more is coming.
  await sleep(1000);
  return it.control.evaluate(() => [...window.heard].sort());
}

testOnce('a change of settings has only those pages scored again that it can affect', async () => {
  const quiet = await it.open('<a href="https://www.example.com/">Home</a>', { url: QUIET });
  await it.expectQuiet(quiet, 1);
  const warned = await it.open(`<a href="${DANGER}">Sign in</a>`, { url: WARNED });
  await it.expectBadge(warned, '1');
  let settings = {};
  const after = (change) => rescannedAfter(() => it.store((settings = { ...settings, ...change })));

  expect(await after({ historyOffered: true, hoverCard: 'never', guardCautions: true })).toEqual([]);
  expect(await after({ pausedSites: ['elsewhere.example', 'quiet.example'] })).not.toContain(WARNED);
  expect(await after({ pausedSites: ['elsewhere.example'] })).toEqual([QUIET]);
  expect(await after({ trustedSites: ['account-check.example'] })).toEqual([WARNED]);
  await it.expectBadge(warned, '');
  expect(await after({ trustedSites: [] })).toEqual([QUIET, WARNED]);
  await it.expectBadge(warned, '1');
  expect(await after({ protectedSites: ['quillfeather.example'] })).toEqual([QUIET, WARNED]);
});
