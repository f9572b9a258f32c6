import { defineBrowserProvider } from '@vitest/browser';
import type { Driver } from './driver.ts';
import type { BrowserName } from './find.ts';
import { launchBrowser } from './launch.ts';
import { startProxy, type LoopbackProxy } from './proxy.ts';

/**
 * Lets Vitest's browser mode use the browsers that the other tests use. Playwright's provider can't drive a stock
 * Firefox, and WebdriverIO's downloads a driver.
 */
export function ownBrowser(name: BrowserName): ReturnType<typeof defineBrowserProvider> {
  return defineBrowserProvider({
    name: 'whereto',
    providerFactory() {
      let running: { driver: Driver; proxy: LoopbackProxy } | undefined;
      return {
        name: 'whereto',
        supportsParallelism: false,
        getCommandsContext: () => ({}),
        async openPage(_, url) {
          // Requests to Vitest's server on loopback bypass the proxy. The proxy answers all others itself.
          const proxy = await startProxy();
          running = {
            proxy,
            driver: await launchBrowser(name, { proxyPort: proxy.port, language: 'en-US' }),
          };
          await (await running.driver.browser.newPage()).goto(url.replace('//localhost:', '//127.0.0.1:'));
        },
        async close() {
          await running?.driver.browser.close();
          running?.proxy.close();
        },
      };
    },
  });
}
