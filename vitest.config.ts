import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Each browser test file runs a browser of its own.
    maxWorkers: 2,
    projects: [
      { test: { name: 'unit', include: ['tests/unit/**/*.test.ts'], testTimeout: 120_000 } },
      ...['chromium', 'firefox'].map((name) => ({
        test: {
          name,
          include: ['tests/browser/*.test.ts'],
          env: { WHERETO_BROWSER: name },
          globalSetup: 'tests/browser/install-browser.ts',
          testTimeout: 90_000,
          hookTimeout: 90_000,
          expect: { poll: { timeout: 15_000, interval: 40 } },
        },
      })),
    ],
  },
});
