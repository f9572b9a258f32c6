import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createJourneys } from '../../../src/worker/journeys';

const [TAB, OTHER] = [1, 2];
let journeys;
beforeEach(() => {
  vi.useFakeTimers();
  journeys = createJourneys();
});
afterEach(() => vi.useRealTimers());

const follow = (text, at, how = 'click', href = 'https://bit.ly/a') =>
  journeys.depart(TAB, { link: { href, text }, at, how });
const arrive = (at, more = {}) =>
  journeys.arrive({ tabId: TAB, at, isNewTab: false, address: 'https://end.example/', ...more });

it('gives a link to the page that began to load just after the click, and only once', () => {
  follow('dhl.com', 1000);
  expect(arrive(1020).link.text).toBe('dhl.com');
  expect(arrive(1040)).toBeUndefined();
});

it.each([
  ['was typed after a click that led nowhere', 1500, {}],
  ['began to load before the click', 800, {}],
  ['is in another tab that was open already', 1020, { tabId: OTHER }],
])('gives none to a page that %s', (_, at, more) => {
  follow('dhl.com', 1000);
  expect(arrive(at, more)).toBeUndefined();
});

it("gives a link that opens a tab to no page in the link's own", () => {
  follow('dhl.com', 1000, 'new-tab');
  expect(arrive(1020)).toBeUndefined();
});

it('tells links apart that were opened in quick succession', () => {
  follow('first', 1000, 'click', 'https://direct.example/');
  follow('second', 1300);
  follow('third', 1600);
  const inNewTab = (at, address) =>
    arrive(at, { tabId: OTHER, isNewTab: true, openerTabId: TAB, address }).link.text;
  expect(inNewTab(1650, 'https://direct.example/')).toBe('first');
  expect(inNewTab(1320, 'https://end.example/')).toBe('second');
  expect(inNewTab(1620, 'https://end.example/')).toBe('third');
});

it("waits longer for the context menu, but only for a new tab that the link's tab opened", () => {
  follow('dhl.com', 1000, 'menu');
  expect(arrive(6000)).toBeUndefined();
  expect(arrive(6000, { tabId: OTHER, isNewTab: true })).toBeUndefined();
  expect(arrive(6000, { tabId: OTHER, isNewTab: true, openerTabId: TAB }).link.text).toBe('dhl.com');
});

it('goes on past a page that forwards, and no further', () => {
  follow('dhl.com', 1000);
  arrive(1020, { address: 'https://hop.example/' });
  journeys.forward(TAB, 4000);
  expect(arrive(4010)).toMatchObject({ link: { text: 'dhl.com' }, passed: ['https://hop.example/'] });
  expect(arrive(9000)).toBeUndefined();
  journeys.forward(TAB, 9500);
  expect(arrive(9510)).toBeUndefined();
});

it('keeps nothing after a minute', () => {
  follow('dhl.com', 1000);
  vi.advanceTimersByTime(60_000);
  expect(arrive(1020)).toBeUndefined();
});
