import { h, render } from 'preact';
import { afterEach, beforeEach, expect, vi } from 'vitest';
import { Inspector } from '../../../src/ui/inspector/inspector';
import { mountPage } from '../../../src/ui/mount';

export const DANGER = 'https://paypal.com.account-check.example/signin';

/** Gives each test of a file an empty inspector. */
export function useInspector() {
  beforeEach(() => mountPage('', h(Inspector)));
  afterEach(() => render(null, document.body));
}

const wordsOf = (element) => element.innerText.replace(/\s+/g, ' ').trim();

export const textsOf = (selector) => Array.from(document.querySelectorAll(selector), wordsOf);
export const textOf = (selector) => textsOf(selector)[0];
export const expectText = (selector) => expect.poll(() => textOf(selector));

const untilShown = (selector, isIt = () => true) =>
  vi.waitUntil(
    () =>
      Array.from(document.querySelectorAll(selector)).find((found) => found.checkVisibility() && isIt(found)),
    { timeout: 15_000, interval: 10 },
  );

/** Puts text in a field in one go, as pasting does, or picks it from a list. */
export async function fill(selector, text) {
  const field = await untilShown(selector);
  field.value = text;
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Adds text to a field, letter by letter. */
export async function type(selector, text) {
  for (const letter of text) await fill(selector, (await untilShown(selector)).value + letter);
}

export async function click(selector, isIt) {
  (await untilShown(selector, isIt)).click();
}

export const clickButton = (label) =>
  click('button', (found) => (found.ariaLabel ?? found.textContent).trim() === label);
