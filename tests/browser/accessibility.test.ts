import { describe, expect, test } from 'vitest';
import { textOf } from './actions';
import { CAUTION, DANGER, useBrowser } from './harness';

const LINKS = `<a href="${DANGER}">Sign in</a> <a href="${CAUTION}">Photos</a> <a href="#top">Top</a> <a href="http://a:b/">Broken</a>`;

describe('by keyboard alone', () => {
  const it = useBrowser();

  async function tabTo(page, label) {
    for (let stop = 0; stop < 60; stop++) {
      const name = await page.evaluate(() =>
        document.activeElement === document.body
          ? ''
          : (document.activeElement.ariaLabel ?? document.activeElement.textContent).trim(),
      );
      if (name === label) return;
      await page.keyboard.press('Tab');
    }
    throw new Error(`Tab never reached "${label}".`);
  }

  test('a person inspects a list, opens a row, trusts its site, undoes that and changes tool', async () => {
    const page = await it.openOwn('inspector.html');
    await page.waitForSelector('#subject:focus');
    await page.keyboard.type(`example.com\n${CAUTION}`);
    for (const label of [CAUTION, 'Trust faceboook.example', 'Undo']) {
      await expect.poll(() => textOf(page, 'main')).toContain(label);
      await tabTo(page, label);
      await page.keyboard.press('Enter');
    }
    await expect.poll(it.stored).toMatchObject({ trustedSites: [] });
    await page.focus('#tab-inspect');
    await page.keyboard.press('ArrowRight');
    await expect.poll(() => textOf(page, '[aria-selected=true]:focus')).toBe('Compare');
  });

  test('a person protects a site and removes it again', async () => {
    const page = await it.openOwn('options.html');
    await tabTo(page, 'Protect');
    await page.keyboard.type('quillfeather.example\n');
    await page.waitForSelector('#protected li');
    await tabTo(page, 'Remove quillfeather.example');
    await page.keyboard.press('Enter');
    await expect.poll(it.stored).toMatchObject({ protectedSites: [] });
  });

  test("a person reaches the popup's links, opens one and comes back to it", async () => {
    const popup = await it.popup(await it.open(LINKS));
    const press = (key) => popup.press(key);
    const focused = () =>
      popup.evaluate(
        () => document.activeElement.getAttribute('aria-label') ?? document.activeElement.textContent,
      );
    const tabUntil = (label) =>
      expect.poll(async () => ((await focused()) === label ? label : press('Tab').then(focused))).toBe(label);
    await tabUntil('Links 4 2 warnings');
    await press('ArrowRight');
    await expect.poll(focused).toBe('Base');
    await press('ArrowRight');
    await expect.poll(focused).toBe('Address');
    await press('ArrowRight');
    await expect.poll(() => popup.texts('.link-title')).toHaveLength(4);
    await tabUntil('Photos');
    await press('Enter');
    await expect.poll(focused).toBe('Back to the list');
    await press('Enter');
    await expect.poll(focused).toBe('Photos');
  });
});
