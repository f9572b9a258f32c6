import { expect, test } from 'vitest';
import { useBrowser } from './harness';

const it = useBrowser();
const SHOP = 'https://fernwoodgoods.example/checkout';
const BANK = 'https://acs.quietmeadow.example/challenge';
const bankAsking = (label) =>
  `<!doctype html><title>Lloyds Bank</title><img alt="Lloyds Bank"><p style="margin-top:260px"><label>${label} <input id="secret" type="password"></label>`;
const openShop = (body) =>
  it.open(`<title>Checkout | Fernwood Goods</title>${body}`, { url: SHOP, whole: true });

/** Types only once the frame has had its verdict, so that "no question" means more than "not yet". */
async function expectTakesCode(page, frame) {
  await frame.waitForSelector('#secret');
  await frame.click('#secret');
  await expect.poll(() => it.scriptsIn(page, frame === page ? 'top' : 'child')).toContain('page-reader');
  await it.untilChecked(page);
  await page.keyboard.type('123456', { delay: 50 });
  expect(await frame.$eval('#secret', ({ value }) => value)).toBe('123456');
  expect(await it.overlays(page)).toEqual([]);
}

async function bankInFrame(label) {
  it.proxy.serve(BANK, bankAsking(label));
  const page = await openShop(`<iframe src="${BANK}" width="500" height="400"></iframe>`);
  return [page, await page.waitForFrame((frame) => frame !== page.mainFrame())];
}

test("a bank's frame in a checkout takes its code", async () => {
  await expectTakesCode(...(await bankInFrame('One-time passcode')));
});

test('a frame that asks for a password is named in the question', async () => {
  const [page, frame] = await bankInFrame('Password');
  await frame.click('#secret');
  const { text } = await it.expectQuestion(page);
  expect(text).toContain('This field is on a page from quietmeadow.example, shown in a frame.');
  expect(text).not.toContain('You are on');
});

test.each([
  ['a form', `<form method="post" action="${BANK}"><button id="pay">Pay</button></form>`],
  ['a script', `<button id="pay" onclick="location.href = '${BANK}'">Pay</button>`],
])("a bank's page that %s of the checkout leads to takes its code", async (_, body) => {
  it.proxy.serve(BANK, bankAsking('One-time passcode'));
  const page = await openShop(body);
  await Promise.all([page.waitForNavigation(), page.click('#pay')]);
  await expectTakesCode(page, page);
  expect(await it.badge(page)).toBe('');
});

test('the same page warns when a link leads to it', async () => {
  it.proxy.serve(BANK, bankAsking('One-time passcode'));
  const page = await openShop(`<a id="link" href="${BANK}">Continue</a>`);
  await page.click('#link');
  await it.expectCard(page, 'This looks like Lloyds Bank');
});
