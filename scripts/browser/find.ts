import {
  Browser,
  detectBrowserPlatform,
  getInstalledBrowsers,
  install,
  resolveBuildId,
} from '@puppeteer/browsers';
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

export const BROWSERS = ['chromium', 'firefox'] as const;
export type BrowserName = (typeof BROWSERS)[number];

const windows = (path: string): string[] =>
  [process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA].flatMap((root) =>
    root ? join(root, path) : [],
  );

const PLACES = {
  chromium: {
    variable: 'CHROME_PATH',
    commands: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'],
    paths: [
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      '/opt/google/chrome/chrome',
      ...windows('Google/Chrome/Application/chrome.exe'),
    ],
    debian: ['chromium', 'chromium-l10n'],
    download: Browser.CHROME,
  },
  firefox: {
    variable: 'FIREFOX_PATH',
    commands: ['firefox', 'firefox-esr'],
    paths: [
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      '/opt/firefox/firefox',
      ...windows('Mozilla Firefox/firefox.exe'),
    ],
    debian: ['firefox-esr'],
    download: Browser.FIREFOX,
  },
};

/** Tests look for clipped text, also in Japanese. */
const FONTS = ['fonts-dejavu-core', 'fonts-droid-fallback'];

const cacheDir = resolve('.cache/browsers');

async function findInstalled(name: BrowserName): Promise<string | undefined> {
  const { variable, commands, paths, download } = PLACES[name];
  const named = process.env[variable];
  if (named && !existsSync(named))
    throw new Error(`${variable} is set to ${named}, but there is no such file.`);
  const onPath = commands.flatMap((command) =>
    (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, command)),
  );
  const downloaded = (await getInstalledBrowsers({ cacheDir })).find(({ browser }) => browser === download);
  return named || ([...onPath, ...paths].find((path) => existsSync(path)) ?? downloaded?.executablePath);
}

export const isRoot = process.getuid?.() === 0;

const canUseApt = isRoot && existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');

function installWithApt(packages: readonly string[]): void {
  for (const command of [['update'], ['install', '-y', '--no-install-recommends', ...packages]]) {
    execFileSync('apt-get', ['-qq', ...command], {
      stdio: ['ignore', 'ignore', 'inherit'],
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  }
}

/** Debian packs Chromium's languages apart, so a Chromium that was already there may speak only English. */
export function ensureLanguages(): void {
  const folder = '/usr/lib/chromium/locales';
  if (!canUseApt || !existsSync(folder) || existsSync(join(folder, 'ja.pak'))) return;
  console.error('Chromium speaks only English. Installing chromium-l10n with apt-get…');
  installWithApt(['chromium-l10n', ...FONTS]);
}

async function installBrowser(name: BrowserName): Promise<void> {
  const { debian, download, variable } = PLACES[name];
  if (canUseApt) {
    console.error(`No ${name} was found. Installing ${debian.join(' and ')} with apt-get…`);
    return installWithApt([...debian, ...FONTS]);
  }
  console.error(
    `No ${name} was found. Downloading one to .cache/browsers (set ${variable} to use your own)…`,
  );
  const platform = detectBrowserPlatform();
  if (!platform)
    throw new Error(`There is no download for this system. Install ${name} and set ${variable}.`);
  await install({ browser: download, cacheDir, buildId: await resolveBuildId(download, platform, 'stable') });
}

/** The path of a browser, which is installed first if it is missing. */
export async function ensureBrowser(name: BrowserName): Promise<string> {
  const found = (await findInstalled(name)) ?? (await installBrowser(name).then(() => findInstalled(name)));
  if (!found) throw new Error(`${name} was installed but can't be found. Set ${PLACES[name].variable}.`);
  return found;
}
