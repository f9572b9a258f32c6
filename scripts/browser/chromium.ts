import { launch, type CDPSession, type Frame, type Page } from 'puppeteer-core';
import {
  FIND_HOSTS,
  READ_OVERLAY,
  type Driver,
  type LaunchOptions,
  type Overlay,
  type Popup,
} from './driver.ts';
import { ensureBrowser, isRoot } from './find.ts';
import { until } from './until.ts';

async function overlays(frame: Frame, read = READ_OVERLAY): Promise<Overlay[]> {
  const { client } = frame as unknown as { client: CDPSession };
  const hosts = await frame.evaluateHandle(FIND_HOSTS);
  const found: Overlay[] = [];
  for (const host of (await hosts.getProperties()).values()) {
    const { node } = await client.send('DOM.describeNode', {
      objectId: host.remoteObject().objectId,
      pierce: true,
    });
    const backendNodeId = node.shadowRoots?.[0]?.backendNodeId;
    if (backendNodeId === undefined) continue;
    const { objectId } = (await client.send('DOM.resolveNode', { backendNodeId })).object;
    const { result } = await client.send('Runtime.callFunctionOn', {
      objectId,
      functionDeclaration: read,
      arguments: [{ objectId }],
    });
    const overlay = JSON.parse(result.value as string) as Overlay | null;
    if (overlay) found.push(overlay);
  }
  return found;
}

export async function launchChromium({
  headless = true,
  proxyPort,
  dark,
  downloads,
  language,
  env,
}: LaunchOptions): Promise<Driver> {
  const browser = await launch({
    executablePath: await ensureBrowser('chromium'),
    headless,
    pipe: true,
    env: { ...process.env, ...(language && { LANGUAGE: language.replace('-', '_') }), ...env },
    enableExtensions: true,
    ignoreDefaultArgs: ['--disable-popup-blocking'],
    defaultViewport: null,
    acceptInsecureCerts: proxyPort !== undefined,
    ...(downloads ? { downloadBehavior: { policy: 'allow', downloadPath: downloads } } : {}),
    args: [
      ...(language ? [`--lang=${language}`] : []),
      '--window-size=1100,860',
      '--screen-info={1600x1200}',
      ...(isRoot ? ['--no-sandbox'] : []),
      ...(dark ? ['--force-dark-mode'] : []),
      ...(proxyPort === undefined
        ? []
        : [
            `--proxy-server=127.0.0.1:${proxyPort}`,
            '--ignore-certificate-errors',
            '--disable-features=HttpsUpgrades,HttpsFirstBalancedModeAutoEnable',
            '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
          ]),
    ],
  });
  let id = '';

  /** The extensions page has the API behind the browser's own switches. */
  async function onExtensionsPage(expression: string): Promise<void> {
    const page = await browser.newPage();
    await page.goto('chrome://extensions/');
    await page.evaluate(expression);
    await page.close();
  }

  return {
    browser,
    overlays,
    async install(folder) {
      id = await browser.installExtension(folder);
      return `chrome-extension://${id}`;
    },
    uninstall: () => browser.uninstallExtension(id),
    async openPopup(page: Page): Promise<Popup> {
      await page.bringToFront();
      const known = new Set(browser.targets());
      await (await browser.extensions()).get(id)?.triggerAction(page);
      const popup = await (
        await browser.waitForTarget((target) => !known.has(target) && target.url().endsWith('/popup.html'))
      ).asPage();
      await popup.waitForSelector('footer');
      return {
        evaluate: popup.evaluate.bind(popup) as Popup['evaluate'],
        press: (key) => popup.keyboard.press(key),
        screenshot: () => popup.screenshot(),
        close: () => (popup.isClosed() ? Promise.resolve() : popup.close().catch(() => undefined)),
      };
    },
    // Attaching to the worker would leave it waiting for the debugger, if an event started it again meanwhile.
    async stopWorker() {
      const [page] = await browser.pages();
      const session = await (page as Page).createCDPSession();
      let hasStopped = false;
      session.on('ServiceWorker.workerVersionUpdated', ({ versions }) => {
        hasStopped ||= versions.some((one) => one.scriptURL.includes(id) && one.runningStatus === 'stopped');
      });
      await session.send('ServiceWorker.enable');
      await until(
        'the worker to stop',
        () => hasStopped || session.send('ServiceWorker.stopAllWorkers').then(() => hasStopped),
      );
      await session.detach();
    },
    async processorTimes() {
      const session = await browser.target().createCDPSession();
      const { processInfo } = await session.send('SystemInfo.getProcessInfo');
      await session.detach();
      return new Map(processInfo.map(({ id, cpuTime }) => [id, 1000 * cpuTime]));
    },
    allowInPrivateWindows: () =>
      onExtensionsPage(
        // Outside developer mode an unpacked extension doesn't start again.
        `chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true }).then(() =>
          chrome.developerPrivate.updateExtensionConfiguration({ extensionId: '${id}', incognitoAccess: true }))`,
      ),
    setHostAccess: (granted) =>
      onExtensionsPage(
        `chrome.developerPrivate.updateExtensionConfiguration({ extensionId: '${id}', hostAccess: '${granted ? 'ON_ALL_SITES' : 'ON_CLICK'}' })`,
      ),
  };
}
