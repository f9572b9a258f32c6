import type { Page } from 'puppeteer-core';
import type { Driver } from '../browser/driver';
import { until } from '../browser/until';

export interface Tour {
  /** One line for each link, as the popup has it. */
  readonly verdicts: readonly string[];
  readonly card: Uint8Array;
  readonly popup: Uint8Array;
}

/** Points at a deceptive link of the demo page, and reads the popup's list. */
export async function tourDemo(driver: Driver, page: Page): Promise<Tour> {
  const total = await page.$$eval('a', (links) => links.length);
  await page.hover('#deceptive a');
  await until('the hover card', async () => (await driver.overlays(page.mainFrame())).length > 0);
  const card = await page.screenshot();

  const popup = await driver.openPopup(page);
  await popup.evaluate(() => document.getElementById('tab-links')?.click());
  const verdicts = await until('the list of links', async () => {
    const rows = await popup.evaluate(() =>
      Array.from(document.querySelectorAll('[aria-busy=false] .link-row'), (row) =>
        [
          row.querySelector('.level-icon')?.classList,
          row.querySelector('.link-title'),
          row.querySelector('.verdict-line'),
        ].map((part) =>
          part && 'textContent' in part ? part.textContent : (Array.from(part ?? []).at(-1) ?? ''),
        ),
      ),
    );
    return (
      rows.length === total &&
      rows.map(([level = '', text = '', verdict = '']) => `  ${level.padEnd(9)}${text.padEnd(28)}${verdict}`)
    );
  });
  const picture = await popup.screenshot();
  await popup.close();
  return { verdicts, card, popup: picture };
}
