import { defineConfig } from 'vitest/config';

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
      // These take many seconds each, so `npm run test:unit` leaves them to `npm test`.
      { test: { name: 'slow', include: ['tests/slow/*.test.ts'], testTimeout: 120_000, maxWorkers: '100%' } },
      ...['chromium', 'firefox'].map((name) => ({
        test: {
          name,
          include: ['tests/browser/*.test.ts'],
          env: { WHERETO_BROWSER: name },
          globalSetup: 'tests/browser/install-browser.ts',
          // Each test file runs a browser of its own, so they wait until the unit tests have left the processor.
          maxWorkers: 2,
          sequence: { groupOrder: 1 },
          testTimeout: 90_000,
          hookTimeout: 90_000,
          expect: { poll: { timeout: 15_000, interval: 40 } },
        },
      })),
    ],
  },
});
