// Whole pages, opened in Chromium with the built extension, behind the loopback proxy.
import { execSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import type { Page } from 'puppeteer-core';
import type { Driver } from '../browser/driver';
import { buildFolder, launchBrowser } from '../browser/launch';
import { closeWelcomePage, openOwnPage } from '../browser/own-page';
import { startProxy } from '../browser/proxy';
import type { Figure, Target } from './figure';

interface SavedPage {
  readonly href: string;
  readonly html: string;
}

/** Each file has its address in a comment on its first line. */
function writtenPages(kind: 'phishing' | 'honest'): SavedPage[] {
  const folder = join('scripts/measure/pages', kind);
  return readdirSync(folder).map((name) => {
    const [, href = '', html = ''] =
      /^<!-- (\S+) -->\n(.*)/s.exec(readFileSync(join(folder, name), 'utf8')) ?? [];
    return { href, html };
  });
}

function realForms(folder: string): SavedPage[] {
  const lines = gunzipSync(readFileSync(join(folder, 'corpus/ordinary-forms.jsonl.gz'))).toString();
  return lines.split('\n').flatMap((line) => (line ? (JSON.parse(line) as SavedPage) : []));
}

/** What a person was shown: the text of a notice or a question, and whether it stopped the page. */
type Shown = { readonly text: string; readonly stops: boolean } | undefined;

interface Outcome {
  readonly href: string;
  readonly onArrival: Shown;
  /** On arrival, or else at the page's secret field. */
  readonly atAll: Shown;
}

/** Many times what a check takes with the worker awake. A page with a script may take two seconds to build itself. */
const WAIT_MS = { check: 300, script: 2200 };

async function shownOn(driver: Driver, page: Page): Promise<Shown> {
  // A hover card has no buttons.
  const panel = (await driver.overlays(page.mainFrame())).find(({ buttons }) => 'Leave' in buttons);
  return panel && { text: panel.text.replaceAll('\n', ' '), stops: panel.role === 'alertdialog' };
}

const FOCUS_SECRET = `(() => {
  const fields = [...document.querySelectorAll('[data-secret]'), ...document.querySelectorAll('input[type=password]')];
  const field = fields.find((one) => one.checkVisibility({ visibilityProperty: true }));
  field?.focus();
  return field !== undefined;
})()`;

async function visit(driver: Driver, page: Page, { href, html }: SavedPage): Promise<Outcome> {
  await page.goto(href);
  await sleep(/setTimeout/.test(html) ? WAIT_MS.script : WAIT_MS.check);
  const onArrival = await shownOn(driver, page);
  if (onArrival) return { href, onArrival, atAll: onArrival };
  for (const frame of page.frames()) {
    if (!(await frame.evaluate(FOCUS_SECRET).catch(() => false))) continue;
    await page.keyboard.type('x');
    await sleep(WAIT_MS.check);
    break;
  }
  return { href, onArrival, atAll: await shownOn(driver, page) };
}

function figureOf(
  name: string,
  outcomes: readonly Outcome[],
  moment: 'onArrival' | 'atAll',
  target: Target,
): Figure {
  return {
    name,
    target,
    warned: outcomes.flatMap(({ href, onArrival, [moment]: shown }) =>
      shown
        ? {
            link: { href },
            id: onArrival ? 'on arrival' : 'at a field',
            isDanger: onArrival?.stops === true,
            imitates: shown.text,
          }
        : [],
    ),
    quiet: outcomes.flatMap(({ href, [moment]: shown }) => (shown ? [] : { href })),
  };
}

const MOST_REAL_FORMS_WARNED = 2;

export async function pageFigures(folder: string): Promise<Figure[]> {
  execSync('npm run -s build', { stdio: 'ignore' });
  const proxy = await startProxy();
  const driver = await launchBrowser('chromium', { proxyPort: proxy.port, language: 'en-US' });
  try {
    await closeWelcomePage(
      await openOwnPage(driver, `${await driver.install(buildFolder('chromium'))}/options.html`),
    );
    const page = await driver.browser.newPage();
    const visitAll = async (pages: readonly SavedPage[]): Promise<Outcome[]> => {
      const outcomes: Outcome[] = [];
      for (const saved of pages) {
        proxy.serve(new URL(saved.href).href.replace(/#.*/, ''), saved.html);
        outcomes.push(await visit(driver, page, saved));
      }
      return outcomes;
    };
    const phishing = await visitAll(writtenPages('phishing'));
    const honest = await visitAll(writtenPages('honest'));
    const forms = await visitAll(realForms(folder));
    return [
      figureOf('Written phishing pages, on arrival', phishing, 'onArrival', {}),
      figureOf('The same, by their secret field', phishing, 'atAll', {}),
      { ...figureOf('Written honest pages, on arrival', honest, 'onArrival', {}), isHonest: true },
      { ...figureOf('The same, by their main field', honest, 'atAll', {}), isHonest: true },
      figureOf('ordinary-forms.jsonl.gz, by the password field', forms, 'atAll', {
        most: Math.ceil((10_000 * MOST_REAL_FORMS_WARNED) / forms.length) / 100,
      }),
    ];
  } finally {
    await driver.browser.close();
    proxy.close();
  }
}
