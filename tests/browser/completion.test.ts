import { describe, expect, test } from 'vitest';
import { enterInOmnibox, typeInOmnibox } from './browser-ui';
import { clickButton, fill, textOf } from './actions';
import { describeOnce, testOnce, useBrowser } from './harness';

const it = useBrowser();

describeOnce("the inspector's field", () => {
  test('takes a suggestion by keyboard', async () => {
    const page = await it.openOwn('inspector.html');
    await page.type('#subject', 'example');
    await page.waitForSelector('.suggestions li');
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expect
      .poll(() => page.evaluate(() => document.activeElement.value))
      .toBe('https://www.example.com/');
  });

  test('offers history once', async () => {
    const page = await it.openOwn('inspector.html');
    await fill(page, '#subject', 'example');
    await clickButton(page, 'No, thanks');
    await expect.poll(it.stored).toMatchObject({ historyOffered: true });
    const again = await it.openOwn('inspector.html');
    await fill(again, '#subject', 'example');
    await again.waitForSelector('.suggestions li');
    expect(await again.evaluate(() => chrome.permissions.contains({ permissions: ['history'] }))).toBe(false);
    expect(await again.$('.offer')).toBeNull();
  });
});

describe('the omnibox', () => {
  test('suggests with the real site and verdict, and opens the choice', async () => {
    const page = await it.open('');
    expect((await typeInOmnibox(it, 'example'))[0]).toBe(
      'example.com · No warning signs in the address · https://www.example.com/',
    );
    await enterInOmnibox(it, 'example');
    await expect.poll(() => page.url()).toBe('https://www.example.com/');
  });

  testOnce.each([
    ['paypal.com.evil.example', 'evil.example'],
    ['http://0xCB007107/', '203.0.113.7'],
  ])('opens the inspector, not the site, for %s', async (typed, site) => {
    await it.open('');
    expect((await typeInOmnibox(it, typed))[0]).toContain(`${site} · Danger: This `);
    await enterInOmnibox(it, typed);
    const inspector = await it.ownPage('inspector.html');
    await expect.poll(() => textOf(inspector, '.verdict')).toBe(`Goes to ${site} Danger`);
    expect(it.proxy.requests.filter((url) => url.includes(site))).toEqual([]);
  });

  test('keeps markup as text, and masks a password', async () => {
    await it.open('');
    expect((await typeInOmnibox(it, 'javascript:<match>a</match>&amp'))[0]).toContain(
      'javascript:<match>a</match>&amp',
    );
    expect((await typeInOmnibox(it, 'https://ann:hunter2@example.com/'))[0]).toContain(
      'https://ann:*******@example.com/',
    );
  });
});
