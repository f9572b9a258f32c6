import { launch, type Frame } from 'puppeteer-core';
import {
  FIND_HOSTS,
  READ_OVERLAY,
  type Driver,
  type LaunchOptions,
  type Overlay,
  type Popup,
} from './driver.ts';
import { ensureBrowser } from './find.ts';
import { until } from './until.ts';

const UUID = '6d3f0b1c-8a57-4e0e-9d43-0c2f6f1b7a11';
const ID = 'whereto@whereto.example';

interface RemoteValue {
  readonly sharedId?: string;
  readonly value?: unknown;
}
interface Connection {
  send(
    method: string,
    parameters: object,
  ): Promise<{
    result: { result?: RemoteValue; exceptionDetails?: { text: string }; contexts?: { context: string }[] };
  }>;
}

export interface FirefoxDriver extends Driver {
  /** Runs the body of an async function in the browser's own window, with `extension` and `ExtensionParent` at hand. */
  inBrowserWindow<Result>(body: string): Promise<Result>;
}

const FRUGAL = {
  'dom.ipc.processPrelaunch.enabled': false,
  'dom.ipc.processReuse.unusedGraceMs': 30_000,
  'browser.pagethumbnails.capturing_disabled': true,
  'browser.newtab.preload': false,
  'browser.sessionstore.max_tabs_undo': 0,
  'browser.cache.disk.enable': false,
  'ui.prefersReducedMotion': 1,
  'layout.frame_rate': 30,
};

function preferences({
  isFrugal,
  proxyPort,
  dark,
  downloads,
  firefoxPolicies,
}: LaunchOptions): Record<string, unknown> {
  const proxy = {
    type: 1,
    http: '127.0.0.1',
    http_port: proxyPort,
    ssl: '127.0.0.1',
    ssl_port: proxyPort,
    failover_direct: false,
  };
  return {
    'extensions.webextensions.uuids': JSON.stringify({ [ID]: UUID }),
    'dom.disable_open_during_load': true,
    ...(isFrugal && FRUGAL),
    'ui.systemUsesDarkTheme': dark ? 1 : undefined,
    ...(firefoxPolicies && {
      'browser.policies.alternatePath': firefoxPolicies,
      // This is the name of Firefox's test mode, outside which it reads only the system's own file.
      'security.turn_off_all_security_so_that_viruses_can_take_over_this_computer': true,
    }),
    ...(downloads && {
      'browser.download.dir': downloads,
      'browser.download.folderList': 2,
      'browser.download.alwaysOpenPanel': false,
    }),
    ...(proxyPort !== undefined && {
      ...Object.fromEntries(Object.entries(proxy).map(([key, value]) => [`network.proxy.${key}`, value])),
      'network.dns.disabled': true,
      'network.http.phishy-userpass-length': 255,
      'network.auth.confirmAuth.enabled': false,
      'dom.security.https_first': false,
      'extensions.webextOptionalPermissionPrompts': false,
    }),
  };
}

export async function launchFirefox(options: LaunchOptions): Promise<FirefoxDriver> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: await ensureBrowser('firefox'),
    headless: options.headless ?? true,
    defaultViewport: null,
    // Firefox enters its test mode only if it is also cut off from the network.
    env: {
      ...process.env,
      ...(options.firefoxPolicies && { MOZ_DISABLE_NONLOCAL_CONNECTIONS: '1' }),
      ...options.env,
    },
    acceptInsecureCerts: options.proxyPort !== undefined,
    args: ['--remote-allow-system-access', '--width=1100', '--height=860'],
    extraPrefsFirefox: Object.fromEntries(
      Object.entries(preferences(options)).filter(([, value]) => value !== undefined),
    ),
  });
  const { connection } = browser as unknown as { connection: Connection };
  const [browserWindow] =
    (await connection.send('browsingContext.getTree', { 'moz:scope': 'chrome' })).result.contexts ?? [];

  async function call(
    context: string | undefined,
    functionDeclaration: string,
    extra: object = {},
  ): Promise<unknown> {
    const { result } = await connection.send('script.callFunction', {
      functionDeclaration,
      target: { context },
      awaitPromise: true,
      ...extra,
    });
    if (result.exceptionDetails) throw new Error(result.exceptionDetails.text);
    return result.result?.value;
  }

  async function inBrowserWindow<Result>(body: string): Promise<Result> {
    const json = await call(
      browserWindow?.context,
      `async () => {
        const { ExtensionParent } = ChromeUtils.importESModule('resource://gre/modules/ExtensionParent.sys.mjs');
        const extension = WebExtensionPolicy.getByID('${ID}')?.extension;
        const popup = document.querySelector('browser.webextension-popup-browser');
        return JSON.stringify((await (async () => { ${body} })()) ?? null);
      }`,
    );
    return JSON.parse(json as string) as Result;
  }

  async function inPopup<Result>(expression: string): Promise<Result> {
    const channel = `whereto:${Math.random()}`;
    const script = `(async (window, document) => ${expression})(content, content.document).then(
      (value) => sendAsyncMessage('${channel}', { value }), (error) => sendAsyncMessage('${channel}', { error: String(error) }))`;
    return inBrowserWindow(`
      const { data } = await new Promise((resolve, reject) => {
        setTimeout(() => reject(new Error('The popup did not answer.')), 10000);
        popup.messageManager.addMessageListener('${channel}', resolve);
        popup.messageManager.loadFrameScript('data:,' + encodeURIComponent(${JSON.stringify(script)}), false);
      });
      if (data.error) throw new Error(data.error);
      return data.value;`);
  }

  const popup: Popup = {
    evaluate: (run, ...args) => inPopup(`(${run.toString()})(...${JSON.stringify(args)})`),
    press: (key) =>
      inPopup(`{
        const keyboard = Cc['@mozilla.org/text-input-processor;1'].createInstance(Ci.nsITextInputProcessor);
        keyboard.beginInputTransactionForTests(window);
        const event = new window.KeyboardEvent('', { key: '${key}', code: '${key}' });
        keyboard.keydown(event);
        keyboard.keyup(event);
      }`),
    async screenshot() {
      // Firefox fails to draw a popup that has only just opened.
      const image = await until('a picture of the popup', () =>
        inBrowserWindow<string>(`
        const bitmap = await popup.browsingContext.currentWindowGlobal.drawSnapshot(null, 1, 'white');
        const canvas = Object.assign(document.createElementNS('http://www.w3.org/1999/xhtml', 'canvas'), { width: bitmap.width, height: bitmap.height });
        canvas.getContext('2d').drawImage(bitmap, 0, 0);
        return canvas.toDataURL();`),
      );
      return Buffer.from(image.slice(image.indexOf(',') + 1), 'base64');
    },
    async close() {
      await inBrowserWindow(`popup?.closest('panel')?.hidePopup()`);
      await until('the popup to close', () => inBrowserWindow<boolean>('return !popup'));
    },
  };

  async function overlays(frame: Frame, read = READ_OVERLAY): Promise<Overlay[]> {
    const { _id: context } = frame as unknown as { _id: string };
    const hosts = await call(context, `() => ${FIND_HOSTS}`, {
      serializationOptions: { includeShadowTree: 'all', maxDomDepth: 0 },
    });
    const roots = (hosts as { value: { shadowRoot: RemoteValue | null } }[]).flatMap(
      ({ value }) => value.shadowRoot?.sharedId ?? [],
    );
    const results = await Promise.all(
      roots.map((sharedId) => call(context, read, { arguments: [{ sharedId }] })),
    );
    return results.flatMap((json) => (JSON.parse(json as string) as Overlay | null) ?? []);
  }

  // Extensions follow this even where no language pack is installed, though the browser's own menus can't.
  if (options.language)
    await inBrowserWindow(`
      Services.locale.availableLocales = [...Services.locale.availableLocales, '${options.language}'];
      Services.locale.requestedLocales = ['${options.language}'];`);

  return {
    browser,
    overlays,
    inBrowserWindow,
    async install(folder) {
      await browser.installExtension(folder);
      return `moz-extension://${UUID}`;
    },
    uninstall: () => browser.uninstallExtension(ID),
    async openPopup(page) {
      await page.bringToFront();
      await inBrowserWindow(
        'await ExtensionParent.apiManager.global.browserActionFor(extension).triggerAction(window)',
      );
      await until('the popup to open', () =>
        inBrowserWindow<boolean>(`return popup?.closest('panel')?.state === 'open'`),
      );
      await until('the popup to render', () => inPopup<boolean>(`document.querySelector('footer') !== null`));
      return popup;
    },
    stopWorker: () =>
      inBrowserWindow(
        'await extension.terminateBackground({ ignoreDevToolsAttached: true, disableResetIdleForTest: true })',
      ),
    processorTimes: async () =>
      new Map(
        await inBrowserWindow<[number, number][]>(`
          const parent = await ChromeUtils.requestProcInfo();
          return [parent, ...parent.children].map(({ pid, cpuTime }) => [pid, cpuTime / 1e6]);`),
      ),
    allowInPrivateWindows: () =>
      inBrowserWindow(`
        const { ExtensionPermissions } = ChromeUtils.importESModule('resource://gre/modules/ExtensionPermissions.sys.mjs');
        const { AddonManager } = ChromeUtils.importESModule('resource://gre/modules/AddonManager.sys.mjs');
        await ExtensionPermissions.add('${ID}', { permissions: ['internal:privateBrowsingAllowed'], origins: [] }, extension);
        await (await AddonManager.getAddonByID('${ID}')).reload();`),
    setHostAccess: (granted) =>
      inBrowserWindow(`
        const { ExtensionPermissions } = ChromeUtils.importESModule('resource://gre/modules/ExtensionPermissions.sys.mjs');
        await ExtensionPermissions.${granted ? 'add' : 'remove'}('${ID}', { permissions: [], origins: ['<all_urls>'] }, extension);`),
  };
}
