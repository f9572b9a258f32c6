import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { buildFolder, launchBrowser } from '../../scripts/browser/launch';
import { closeWelcomePage, openOwnPage } from '../../scripts/browser/own-page';
import { startProxy } from '../../scripts/browser/proxy';
import { until } from '../../scripts/browser/until';
import { DEFAULT_SETTINGS } from '../../src/platform/settings';
import { withActions } from './popup';

const browserName = process.env.WHERETO_BROWSER;
export const isFirefox = browserName === 'firefox';

/** For what rests on Whereto's own logic, and so can't differ between the browsers. */
export const describeOnce = describe.skipIf(isFirefox);
export const testOnce = test.skipIf(isFirefox);

export const DANGER = 'https://paypal.com.account-check.example/signin';
export const WARNING = 'This is not PayPal. It may be a scam.';
/** Whereto doesn't read the pages of an established site, and passes over its own paths. */
export const ESTABLISHED = 'https://www.theguardian.com/';
export const CAUTION = 'https://faceboook.example/';

export const html = (body, head = '') =>
  `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Test</title>${head}</head><body style="margin:40px">${body}</body></html>`;

/** Starting a browser takes longer than most files' tests, so each of Vitest's workers keeps one for all its files. */
let shared;
/** No two pages have one address, since that browser's cache lasts too. */
let pagesServed = 0;

/**
 * A real browser with the production build, behind the loopback proxy, for one test file or group. With any options it
 * is a browser of its own. A test that changes more than tabs and settings asks for one with `{ isOwn: true }`. `prepare` runs before it starts,
 * and gives more options for that.
 */
export function useBrowser(options) {
  const { install = true, dark = false, language = 'en-US', prepare } = options ?? {};
  const errors = [];
  const popups = [];

  const it = {
    /** Installs from a folder outside the checkout, and leaves one page of the extension open to call its API from. */
    async install() {
      it.origin = await it.driver.install(it.folder);
      it.control = await openOwnPage(it.driver, `${it.origin}/options.html`);
    },

    addFile: (name, content) => writeFileSync(join(it.folder, name), content),

    async newPage() {
      const page = await it.driver.browser.newPage();
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      return page;
    },

    async open(
      body,
      { url = `https://mail.example.org/inbox/${++pagesServed}`, head, headers, whole = false } = {},
    ) {
      it.proxy.serve(url.replace(/#.*/, '').replace(/\/\/[^/]*@/, '//'), {
        body: whole ? body : html(body, head),
        headers,
      });
      const page = await it.newPage();
      await page.goto(url);
      return page;
    },

    openOwn: (name) => openOwnPage(it.driver, `${it.origin}/${name}`),

    async popup(page, view) {
      const popup = await it.driver.openPopup(page);
      popups.push(popup);
      const surface = withActions(popup);
      if (view) await surface.click(`#tab-${view}`);
      return surface;
    },

    badge: (page) =>
      it.control.evaluate(
        async (url) => {
          const tab = (await chrome.tabs.query({})).findLast(
            (candidate) => candidate.url?.replace(/\/\/[^/]*@/, '//') === url,
          );
          return chrome.action.getBadgeText({ tabId: tab.id });
        },
        page.url().replace(/\/\/[^/]*@/, '//'),
      ),

    expectBadge: (page, text) => expect.poll(() => it.badge(page)).toBe(text),

    /** The names of the scripts that have been injected into a page's top frame, or into its first child. */
    scriptsIn: (page, which) =>
      it.control.evaluate(
        async (url, isTop) => {
          const tab = (await chrome.tabs.query({})).findLast((candidate) => candidate.url === url);
          const func = () => Object.keys(globalThis.whereto.parts).sort();
          const results = await chrome.scripting.executeScript({
            target: { tabId: tab.id, allFrames: true },
            func,
          });
          return results.find(({ frameId }) => (frameId === 0) === isTop).result;
        },
        page.url(),
        which === 'top',
      ),

    overlays: (where) => it.driver.overlays(where.mainFrame?.() ?? where),
    card: async (where) => (await it.overlays(where)).map(({ text }) => text).join('\n'),
    expectCard: (where, text = WARNING) => expect.poll(() => it.card(where)).toContain(text),

    /** Waits for the scan to end, so that "no warning" means more than "not yet". */
    async expectQuiet(page, links) {
      const popup = await it.popup(page, 'links');
      await until('the list', () =>
        popup.evaluate(() => document.querySelector('[aria-busy=false]') !== null),
      );
      expect(await popup.text('#tab-links')).toBe(`Links ${links}`);
      await popup.close();
      expect(await it.card(page)).toBe('');
      expect(await it.badge(page)).toBe('');
    },

    /** `within` is a frame that shows the button, and where its corner is in the window. */
    async press(page, label, within = { frame: page, x: 0, y: 0 }) {
      const { x, y, width, height } = await until(
        `the ${label} button`,
        async () =>
          (await it.overlays(within.frame)).findLast(({ buttons }) => buttons[label])?.buttons[label],
      );
      await page.mouse.click(within.x + x + width / 2, within.y + y + height / 2);
    },

    /** Waits until a page's own reader has had an answer about the page as it is, so that "no warning" means more than "not yet". */
    untilChecked: (page) =>
      until('the check of the page', () =>
        it.control.evaluate(async (url) => {
          const tab = (await chrome.tabs.query({})).findLast((candidate) => candidate.url === url);
          const told = await chrome.tabs.sendMessage(tab.id, { type: 'own-page' }, { frameId: 0 });
          if (told?.visit.facts?.title !== tab.title) return false;
          // The worker answers a frame's checks in order. So once a later one is answered, the frame's own has been.
          const func = ({ facts }) =>
            chrome.runtime.sendMessage({ type: 'check-page', page: document.URL, facts });
          await chrome.scripting.executeScript({ target: { tabId: tab.id }, func, args: [told.visit] });
          return true;
        }, page.url()),
      ),

    /** A browser stops only an idle worker, so this first waits until the worker has stored the person's answer. */
    async stopWorkerAfterAnswer(page) {
      await until('the stored answer', () =>
        it.control.evaluate(async (url) => {
          const tab = (await chrome.tabs.query({})).findLast((candidate) => candidate.url === url);
          return `waived${tab.id}` in (await chrome.storage.session.get(null));
        }, page.url()),
      );
      await it.driver.stopWorker();
    },

    question: async (where) => (await it.overlays(where)).find(({ role }) => role === 'alertdialog'),
    expectQuestion: (where) => until('the question', () => it.question(where), 10_000),

    pageAt: (url) =>
      until(url, async () => {
        for (const page of await it.driver.browser.pages())
          if ((await page.evaluate('document.URL').catch(() => '')) === url) return page;
      }),

    tabs: () => it.control.evaluate(() => chrome.tabs.query({})),
    stored: () => it.control.evaluate(async () => (await chrome.storage.local.get('settings')).settings),
    store: (settings) =>
      it.control.evaluate((all) => chrome.storage.local.set({ settings: all }), {
        ...DEFAULT_SETTINGS,
        ...settings,
      }),

    /** Finds a page of the extension that the extension itself opened. */
    async ownPage(name) {
      const isIt = (page) =>
        page
          .evaluate(
            (path) => location.pathname === path && document.querySelector('main') !== null,
            `/${name}`,
          )
          .catch(() => false);
      return until(name, async () => {
        for (const page of await it.driver.browser.pages())
          if (page !== it.control && (await isIt(page))) return page;
      });
    },

    async downloaded(name) {
      const path = join(it.downloads, name);
      await until(name, () => readdirSync(it.downloads).join() === name && readFileSync(path).length > 0);
      const text = readFileSync(path, 'utf8');
      rmSync(path);
      return text;
    },

    /** For a test that provokes an error of the page's own. */
    takeErrors: () => errors.splice(0),
  };

  async function launch() {
    it.scratch = mkdtempSync(join(tmpdir(), 'whereto-'));
    it.folder = join(it.scratch, 'extension');
    it.downloads = join(it.scratch, 'downloads');
    mkdirSync(it.downloads);
    cpSync(buildFolder(browserName), it.folder, { recursive: true });
    it.proxy = await startProxy();
    it.driver = await launchBrowser(browserName, {
      proxyPort: it.proxy.port,
      downloads: it.downloads,
      isFrugal: true,
      dark,
      language,
      ...prepare?.(it),
    });
    if (!install) return;
    await it.install();
    await closeWelcomePage(it.control);
  }

  const tidy = () =>
    it.control?.evaluate(async () => {
      const { id } = await chrome.tabs.getCurrent();
      await chrome.tabs.remove((await chrome.tabs.query({})).flatMap((tab) => (tab.id === id ? [] : tab.id)));
      await chrome.storage.local.clear();
    });

  beforeAll(async () => {
    if (options) return launch();
    if (shared) {
      Object.assign(it, shared);
      it.control = await it.openOwn('options.html');
      await tidy();
      return;
    }
    await launch();
    const { scratch, folder, downloads, proxy, driver, origin } = it;
    shared = { scratch, folder, downloads, proxy, driver, origin };
    // Vitest ends its workers with this signal, and the driver kills its browser when the process exits.
    process.once('SIGTERM', () => process.exit());
  });

  afterEach(async () => {
    for (const popup of popups.splice(0)) await popup.close();
    await tidy();
    it.proxy.requests.length = 0;
    it.proxy.received.length = 0;
    expect(errors.splice(0), 'errors in the console of a page').toEqual([]);
  });

  afterAll(async () => {
    if (!options) return it.proxy?.forget();
    it.liftPolicy?.();
    await it.driver?.browser.close();
    it.proxy?.close();
    rmSync(it.scratch, { recursive: true, force: true });
  });

  return it;
}
