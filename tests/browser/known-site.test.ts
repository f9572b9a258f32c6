import { expect, test } from 'vitest';
import { clickButton, textOf } from './actions';
import { useBrowser } from './harness';
import { expectTypesFreely, LITTLE_KNOWN, titled } from './sign-in';

const it = useBrowser();
const openPosing = () => it.open(titled('Netflix'), { url: LITTLE_KNOWN, whole: true });

test('"I know this site" ends the warnings in every tab, once it is confirmed on a page of our own', async () => {
  const page = await openPosing();
  await page.click('#secret');
  await it.expectQuestion(page);
  await it.press(page, 'I know this site');
  const confirmation = await it.ownPage('trust.html');
  expect(await textOf(confirmation, 'h2')).toContain('Trust quietharbourbakery.example?');
  expect((await it.stored())?.trustedSites ?? []).toEqual([]);
  await clickButton(confirmation, 'Yes, trust it');
  await expect.poll(it.stored).toMatchObject({ trustedSites: ['quietharbourbakery.example'] });
  await expect.poll(() => it.overlays(page)).toEqual([]);
  await expectTypesFreely(it, await openPosing());
});

test('cancelling it leaves the warning', async () => {
  const page = await openPosing();
  await it.press(page, 'I know this site');
  await clickButton(await it.ownPage('trust.html'), 'Cancel');
  await expect.poll(async () => (await it.tabs()).find(({ active }) => active).url).toBe(LITTLE_KNOWN);
  await it.expectCard(page, 'This looks like Netflix');
  expect((await it.stored())?.trustedSites ?? []).toEqual([]);
});

test('at 320 by 256 every button of the notice is on the screen', async () => {
  const page = await openPosing();
  await page.setViewport({ width: 320, height: 256 });
  await it.expectCard(page, 'This looks like Netflix');
  const [{ buttons }] = await it.overlays(page);
  expect(Object.keys(buttons)).toContain('Dismiss');
  expect(
    Object.values(buttons).filter(({ x, y, width, height }) => y < 0 || x + width > 320 || y + height > 256),
  ).toEqual([]);
});
