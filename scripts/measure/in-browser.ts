// Whole pages, opened in Chromium with the built extension, behind the loopback proxy.
import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import { savedPage } from '../../src/input/saved-page';
import { isWarning } from '../../src/rules/finding';
import type { Judge } from '../../src/verdict/judge';
import { isWorthReading } from '../../src/verdict/visit';
import type { Driver } from '../browser/driver';
import { buildFolder, launchBrowser } from '../browser/launch';
import { closeWelcomePage, openOwnPage } from '../browser/own-page';
import { startProxy } from '../browser/proxy';
import { jsonLinesIn, shuffled, type Data, type SavedPage } from '../train/data';
import type { Figure } from './figure';

/** Many times what a check takes with the worker awake. */
const WAIT_MS = 300;

/** The text of the notice or the question that a person is shown. A hover card has no buttons. */
async function shownOn(driver: Driver, page: Page, wait = WAIT_MS): Promise<string | undefined> {
  await sleep(wait);
  return (await driver.overlays(page.mainFrame()))
    .find(({ buttons }) => 'Leave' in buttons)
    ?.text.replaceAll('\n', ' ');
}

/** A saved page has lost the script that would show its body. */
const FOCUS_EACH_FIELD = `
  document.body.hidden = false;
  [...document.querySelectorAll('input, textarea')].filter((field) => field.checkVisibility()).slice(0, 30).forEach((field) => field.focus());`;

async function visit(
  driver: Driver,
  page: Page,
  href: string,
  shouldWarn: boolean,
): Promise<string | undefined> {
  await page.goto(href);
  const shown =
    (await shownOn(driver, page)) ??
    (await page.evaluate(FOCUS_EACH_FIELD).then(() => shownOn(driver, page)));
  // On a busy machine a warning can be late.
  return shown ?? (shouldWarn ? shownOn(driver, page, 10 * WAIT_MS) : undefined);
}

type Outcome = SavedPage & { readonly shown: string | undefined };

function figureOf(
  name: string,
  outcomes: readonly Outcome[],
  counts: (outcome: Outcome) => boolean,
): Omit<Figure, 'target'> {
  return {
    name,
    warned: outcomes
      .filter(counts)
      .map(({ href, shown = '' }) => ({ link: { href }, id: 'shown', isDanger: false, imitates: shown })),
    quiet: outcomes
      .filter((outcome) => !counts(outcome))
      .map(({ href, shown = '' }) => ({ href, text: shown })),
  };
}

const SAMPLE = { reported: 100, small: 60, ordinary: 40 };
const MOST_REAL_FORMS_WARNED = 2;

export async function browserFigures(folder: string, { pages }: Data, judge: Judge): Promise<Figure[]> {
  execSync('npm run -s build', { stdio: 'ignore' });
  const proxy = await startProxy();
  const driver = await launchBrowser('chromium', { proxyPort: proxy.port, language: 'en-US' });
  try {
    await closeWelcomePage(
      await openOwnPage(driver, `${await driver.install(buildFolder('chromium'))}/options.html`),
    );
    const page = await driver.browser.newPage();
    const warnsInInspect = ({ html, href }: SavedPage): boolean =>
      isWarning(judge(savedPage(html, href)).level);
    const visitAll = async (some: readonly SavedPage[]): Promise<Outcome[]> => {
      const outcomes: Outcome[] = [];
      for (const saved of some) {
        const address = new URL(saved.href).href.replace(/#.*/, '');
        // Under some suffixes, such as `.dev`, the browser asks only for https.
        for (const asked of [address, address.replace(/^http:/, 'https:')]) proxy.serve(asked, saved.html);
        outcomes.push({ ...saved, shown: await visit(driver, page, saved.href, warnsInInspect(saved)) });
      }
      return outcomes;
    };
    const read = shuffled(pages, ({ href }) => href).filter(({ href }) =>
      isWorthReading(judge({ href }).hops.at(-1)),
    );
    const sample = await visitAll(
      Object.entries(SAMPLE).flatMap(([wanted, count]) =>
        read.filter(({ kind }) => kind === wanted).slice(0, count),
      ),
    );
    const forms = await visitAll(jsonLinesIn(join(folder, 'corpus/ordinary-forms.jsonl.gz')));
    const agrees = (outcome: Outcome): boolean => warnsInInspect(outcome) === (outcome.shown !== undefined);
    return [
      { ...figureOf('Pages with the same verdict as in inspect', sample, agrees), target: { least: 100 } },
      {
        ...figureOf(
          'ordinary-forms.jsonl.gz, on arrival or at a field',
          forms,
          ({ shown }) => shown !== undefined,
        ),
        target: { most: Math.ceil((10_000 * MOST_REAL_FORMS_WARNED) / forms.length) / 100 },
      },
    ];
  } finally {
    await driver.browser.close();
    proxy.close();
  }
}
