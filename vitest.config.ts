import preact from '@preact/preset-vite';
import { generateChromeMessages, parseMessagesFile } from '@wxt-dev/i18n/build';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
// Vite asks for the extension in all that its configuration imports.
import { BROWSERS, type BrowserName } from './scripts/browser/find.ts';
import { ownBrowser } from './scripts/browser/vitest-provider.ts';

const messages = generateChromeMessages(await parseMessagesFile('assets/locales/en.yml'));

/** A browser's tests often wait, so three of them keep two cores busy. */
const WORKERS = 3;

/** The tables are fetched from where the extension has them. */
const tablesAtRoot: Plugin = {
  name: 'tables-at-root',
  configureServer({ middlewares }) {
    middlewares.use('/tables.bin', (_, response) => response.end(readFileSync('assets/tables/tables.bin')));
  },
};

/** Runs `tests/dom` in one real page, with a stand-in for the extension's API. */
function domProject(name: BrowserName): TestProjectInlineConfiguration {
  const standIn = resolve('tests/dom/extension.ts');
  return {
    plugins: [preact({ devToolsEnabled: false, prefreshEnabled: false }), tablesAtRoot],
    cacheDir: `.cache/vite/${name}`,
    resolve: { alias: { 'webextension-polyfill': standIn, '@wxt-dev/browser': standIn } },
    // Vite reloads the page, in the middle of a test, when it meets a package that its first search missed.
    optimizeDeps: {
      entries: ['tests/dom/**/*.test.*', 'src/ui/inspector/reading-thread.ts'],
      exclude: ['@wxt-dev/i18n'],
      force: true,
    },
    define: { 'import.meta.env.FIREFOX': JSON.stringify(name === 'firefox' || ''), MESSAGES: messages },
    test: {
      name: `dom-${name}`,
      // Only the reading of a page differs between the browsers.
      include: [`tests/dom/${name === 'firefox' ? 'page' : '*'}/*.test.ts`],
      env: { WHERETO_BROWSER: name },
      globalSetup: 'tests/browser/install-browser.ts',
      sequence: { groupOrder: 1 },
      testTimeout: 60_000,
      expect: { poll: { timeout: 15_000, interval: 20 } },
      browser: {
        enabled: true,
        ui: false,
        api: { host: '127.0.0.1' },
        screenshotFailures: false,
        viewport: { width: 1000, height: 700 },
        provider: ownBrowser(name),
        instances: [{ browser: name }],
      },
    },
  };
}

/** Drives the built extension in a real browser. */
function browserProject(name: string, browser: BrowserName, include: string): TestProjectInlineConfiguration {
  return {
    test: {
      name,
      include: [include],
      env: { WHERETO_BROWSER: browser },
      globalSetup: 'tests/browser/install-browser.ts',
      // Files that share modules can share a browser. They start when the unit tests have left the processor.
      isolate: false,
      maxWorkers: WORKERS,
      sequence: { groupOrder: 2 },
      testTimeout: 90_000,
      hookTimeout: 90_000,
      expect: { poll: { timeout: 15_000, interval: 40 } },
    },
  };
}

function slowProject(name: string): TestProjectInlineConfiguration {
  const include = [`tests/${name}/*.test.ts`];
  return { test: { name, include, testTimeout: 300_000, maxWorkers: WORKERS, sequence: { groupOrder: 2 } } };
}

export default defineConfig({
  test: {
    // Tests read these files rather than import them, so the watcher wouldn't know what they affect.
    watchTriggerPatterns: [
      {
        pattern: /assets\/locales\/|docs\/findings\.md$/,
        testsToRun: () => ['tests/unit/locales.test.ts', 'tests/unit/rules/rules.test.ts'],
      },
    ],
    projects: [
      {
        test: {
          name: 'unit',
          include: ['tests/unit/**/*.test.ts'],
          testTimeout: 120_000,
          // Sharing modules loads the engine and its tables once for each thread, not once for each file.
          pool: 'threads',
          isolate: false,
          maxWorkers: '100%',
        },
      },
      // These take many seconds each, so `npm run test:unit` leaves them to `npm test`, beside the browsers' tests.
      slowProject('slow'),
      ...BROWSERS.map(domProject),
      ...BROWSERS.map((name) => browserProject(name, name, 'tests/browser/*.test.ts')),
      slowProject('release'),
      ...BROWSERS.map((name) => browserProject(`release-${name}`, name, 'tests/release/browser/*.test.ts')),
    ],
  },
});
