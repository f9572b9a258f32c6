// The browser's own controls. In Firefox these are the real ones. Headless Chromium can't be given
// input outside a page, so there the events that they would raise are dispatched in the real worker.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { until } from '../../scripts/browser/until';
import { clickButton, fill, pointAt } from './actions';
import { isFirefox } from './harness';

async function inWorker(it, run, ...args) {
  // Any message wakes it.
  await it.control.evaluate(() => chrome.runtime.sendMessage({ type: 'take-handoff' }));
  const target = await it.driver.browser.waitForTarget(
    (candidate) => candidate.url() === `${it.origin}/background.js`,
  );
  // A debugger that stayed attached would hold the worker when a later test has it stopped and started.
  const session = await target.createCDPSession();
  const expression = `(${run})(...${JSON.stringify(args)})`;
  const { result, exceptionDetails } = await session.send('Runtime.evaluate', {
    expression,
    awaitPromise: true,
    returnByValue: true,
  });
  await session.detach();
  if (exceptionDetails) throw new Error(result.description);
  return result.value;
}

/** Types after the keyword, and gives the suggestions as a person reads them. */
export async function typeInOmnibox(it, text) {
  if (isFirefox) {
    return until('the suggestions', async () => {
      const titles = await it.driver.inBrowserWindow(`
        gURLBar.search('url ' + ${JSON.stringify(text)});
        const { results } = await gURLBar.lastQueryContextPromise;
        return results.filter((result) => result.providerName.includes('Omnibox') && !result.heuristic).map((result) => result.payload.title);`);
      return titles.length > 0 && titles;
    });
  }
  const descriptions = await inWorker(
    it,
    (input) =>
      new Promise((resolve) => {
        const setDefault = chrome.omnibox.setDefaultSuggestion;
        let first;
        chrome.omnibox.setDefaultSuggestion = (suggestion, ...rest) =>
          setDefault((first = suggestion), ...rest);
        chrome.omnibox.onInputChanged.dispatch(input, (others) =>
          resolve([first, ...others].map(({ description }) => description)),
        );
      }),
    text,
  );
  return it.control.evaluate(
    (all) =>
      all.map((xml) => {
        const { documentElement } = new DOMParser().parseFromString(`<line>${xml}</line>`, 'text/xml');
        return documentElement.children.length > 0 ? `Read as markup: ${xml}` : documentElement.textContent;
      }),
    descriptions,
  );
}

export async function enterInOmnibox(it, text) {
  if (!isFirefox)
    return inWorker(it, (input) => void chrome.omnibox.onInputEntered.dispatch(input, 'currentTab'), text);
  await typeInOmnibox(it, text);
  await it.driver.inBrowserWindow('gURLBar.view.selectedRowIndex = 1; gURLBar.handleCommand()');
}

export async function chooseFromContextMenu(it, page, selector, label) {
  const { x, y } = await pointAt(page, selector);
  if (isFirefox) {
    await page.mouse.click(x, y, { button: 'right' });
    return until(label, () =>
      it.driver.inBrowserWindow(`
        const menu = document.getElementById('contentAreaContextMenu');
        const item = menu.state === 'open' && menu.querySelector('[label="${label}"]');
        if (item) menu.activateItem(item);
        return Boolean(item);`),
    );
  }
  const info = await page.$eval(selector, (element) => ({
    linkUrl: element.href,
    selectionText: String(getSelection()),
    pageUrl: location.href,
    frameId: 0,
  }));
  await inWorker(
    it,
    async (clicked) => {
      // Fails unless the item exists.
      await chrome.contextMenus.update(clicked.menuItemId, {});
      chrome.contextMenus.onClicked.dispatch(clicked, (await chrome.tabs.query({ url: clicked.pageUrl }))[0]);
    },
    { ...info, menuItemId: label === 'Read QR code' ? 'qr' : label.replace('Inspect ', '') },
  );
}

export async function pressShortcut(it) {
  if (isFirefox)
    return it.driver.inBrowserWindow(
      `document.querySelector('keyset[id^=ext-keyset] key[key=U]').doCommand()`,
    );
  return inWorker(it, () => void chrome.commands.onCommand.dispatch('inspector'));
}

/**
 * No test can click the browser's prompt for history. Firefox has a preference that answers it, so the
 * inspector's own offer is taken. Chromium lets an update keep what an earlier version held.
 */
export async function grantHistory(it) {
  if (isFirefox) {
    const page = await it.openOwn('inspector.html');
    await fill(page, '#subject', 'example');
    await clickButton(page, 'Allow');
    return page.waitForFunction(() => chrome.permissions.contains({ permissions: ['history'] }), {
      polling: 50,
    });
  }
  await holdOnce(it, 'history');
}

/** Likewise for the permission to see redirects, which Firefox is asked for in the settings. */
export async function grantRedirects(it) {
  if (!isFirefox) return holdOnce(it, 'webRequest');
  await it.control.bringToFront();
  await it.control.click('#redirects');
  await it.control.waitForSelector('#redirects:checked');
}

async function holdOnce(it, permission) {
  const path = join(it.folder, 'manifest.json');
  const real = readFileSync(path, 'utf8');
  const manifest = JSON.parse(real);
  writeFileSync(
    path,
    JSON.stringify({
      ...manifest,
      optional_permissions: [],
      permissions: [...manifest.permissions, permission],
    }),
  );
  await it.install();
  writeFileSync(path, real);
  await it.install();
}
