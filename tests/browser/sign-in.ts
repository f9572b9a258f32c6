import { expect } from 'vitest';

export const LITTLE_KNOWN = 'https://quietharbourbakery.example/wp/';
export const FORM =
  '<form method="post" action="/post" style="margin-top:260px"><input id="user" name="user"><input id="secret" name="secret" type="password"><button id="send">Send</button></form>';
export const valueOf = (where) => where.$eval('#secret', ({ value }) => value);
export const titled = (title, body = '') =>
  `<!doctype html><meta charset="utf-8"><title>${title}</title>${body}${FORM}`;

/** Nothing reads the page of a known, a local or a paused site, so there the scan's end is waited for. */
export async function expectTypesFreely(it, page, isRead = true) {
  await page.click('#secret');
  await (isRead ? it.untilChecked(page) : it.expectQuiet(page, 1).then(() => page.click('#secret')));
  await page.keyboard.type('hunter2');
  expect(await valueOf(page)).toBe('hunter2');
  expect(await it.question(page)).toBeUndefined();
}
