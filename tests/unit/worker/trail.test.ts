import { expect, test } from 'vitest';
import { createJudge } from '../../../src/verdict/judge';
import { brokenPromiseAt, handoverIn, NO_TRAIL, trailAfter } from '../../../src/worker/trail';
import { tables } from '../tables';

const judge = createJudge(tables);
const MAIL = 'https://mail.example.org/inbox';
const SHORT = 'https://bit.ly/3xYz?id=7';
const WAITING = 'https://quietmeadow.example/wait';
const LANDING = 'https://quietharbourbakery.example/parcel';

const go =
  (address, { by = 'page', asked = address } = {}) =>
  (trail) =>
    trailAfter(trail, trail, { tabId: 1, address, asked, by }, judge);
const touch = (trail) => ({ ...trail, isUntouched: false });
const press =
  (url, text = 'dhl.com') =>
  (trail) => ({
    ...touch(trail),
    pressed: [...trail.pressed, { url, text, page: MAIL, tabAddress: MAIL, isAnyway: false }],
  });
const after = (...steps) =>
  [go(MAIL, { by: 'browser' }), ...steps].reduce((trail, step) => step(trail), NO_TRAIL);
const promiseAfter = (...steps) => {
  const trail = after(...steps);
  return brokenPromiseAt(trail.latest.stops.at(-1), trail, judge);
};
const FOLLOWED = [press(SHORT), go(WAITING, { asked: SHORT }), go(LANDING)];

test('a leg has its start, its link and each address that was passed with no input', () => {
  expect(after(...FOLLOWED).latest).toMatchObject({
    start: { tabId: 1, address: MAIL },
    link: { text: 'dhl.com' },
    stops: [SHORT, WAITING, LANDING],
  });
});

test.each([
  ['as it is', SHORT, 'dhl.com'],
  ['with a parameter that the site added', `${SHORT}&_gl=1`, 'dhl.com'],
  [
    "through the site's redirector",
    `https://mail.example.org/out?to=${encodeURIComponent(SHORT)}`,
    'dhl.com',
  ],
  ['through a wrapper', `https://www.google.com/url?q=${encodeURIComponent(SHORT)}`, 'dhl.com'],
  ['with another id', 'https://bit.ly/3xYz?id=8', undefined],
  ['not at all', LANDING, undefined],
])('a link that is asked for %s', (_, asked, promise) => {
  expect(promiseAfter(press(SHORT), go(LANDING, { asked }))).toBe(promise);
});

test('of several links that were pressed, a new tab gets the one that it asked for', () => {
  const source = after(press(SHORT), press('https://bit.ly/other', 'ups.com'));
  const arrival = { tabId: 2, address: LANDING, asked: SHORT, by: 'page' };
  expect(trailAfter({ ...NO_TRAIL, openerId: 1 }, source, arrival, judge).entry).toMatchObject({
    start: { tabId: 1, address: MAIL },
    link: { text: 'dhl.com' },
  });
});

test.each([
  ['a click within the site', [touch, go(`${LANDING}/2`)], 'dhl.com'],
  ['a reload', [touch, go(LANDING, { by: 'history' })], 'dhl.com'],
  ['going back to the page that forwards', [go(WAITING, { by: 'history' }), go(LANDING)], 'dhl.com'],
  [
    'going back to the mail and forward again',
    [go(MAIL, { by: 'history' }), go(LANDING, { by: 'history' })],
    'dhl.com',
  ],
  [
    'going back to the mail and forward to a later page of the site',
    [touch, go(`${LANDING}/2`), go(MAIL, { by: 'history' }), go(`${LANDING}/2`, { by: 'history' })],
    'dhl.com',
  ],
  ['a click that leaves the site', [touch, go('https://fernwood.example/')], undefined],
  ['an address that is typed', [go('https://fernwood.example/', { by: 'browser' })], undefined],
  ['a forward by way of the promised site', [go('https://www.dhl.com/'), go(LANDING)], undefined],
])('the promise after %s', (_, steps, promise) => expect(promiseAfter(...FOLLOWED, ...steps)).toBe(promise));

test('a page that refreshes itself for ever keeps the start of its leg and its present address', () => {
  const { stops } = after(
    ...FOLLOWED,
    ...Array.from({ length: 500 }, (_, at) => go(`${LANDING}?${at}`)),
  ).latest;
  expect([stops.length, stops[0], stops.at(-1)]).toEqual([21, SHORT, `${LANDING}?499`]);
});

test.each([
  ['form', [touch, go(LANDING, { by: 'form' }), touch, go(`${LANDING}/2`)]],
  ['page', [press(`${MAIL}/pay`), go(LANDING, { asked: `${MAIL}/pay` })]],
  [undefined, FOLLOWED],
  [undefined, [go(LANDING, { by: 'browser' })]],
])('a tab that another site sent on, with no link to this one, is handed over by %s', (by, steps) => {
  expect(handoverIn(after(...steps), judge)).toBe(by);
});
