import { describe, expect, test } from 'vitest';
import { pointAt } from './actions';
import { testOnce, useBrowser } from './harness';
import { expectTypesFreely, LITTLE_KNOWN, titled } from './sign-in';

const it = useBrowser();

test('a form that a script sends and then clears is not held for a new title', async () => {
  const script = `send.onclick = (event) => { event.preventDefault(); document.title = 'Wait'; secret.form.requestSubmit(); secret.value = '' }`;
  const page = await it.open(`${titled('Welcome')}<script>${script}</script>`, {
    url: LITTLE_KNOWN,
    whole: true,
  });
  await expectTypesFreely(it, page);
  await page.click('#send');
  await expect
    .poll(() => it.proxy.received.find(({ url }) => url.endsWith('.example/post'))?.body)
    .toBe('user=&secret=hunter2');
});

test("a button's click is asked about if the page has come to call itself a brand while it was down", async () => {
  const page = await it.open(titled('Welcome'), { url: LITTLE_KNOWN, whole: true });
  await expectTypesFreely(it, page);
  await page.evaluate(`secret.onblur = () => void (document.title = 'Sign in - chase.com');
    clicks = 0; send.onclick = () => void clicks++`);
  await page.hover('#send');
  await page.mouse.down();
  await it.expectBadge(page, '1');
  await page.mouse.up();
  await it.expectQuestion(page);
  expect(await page.evaluate('clicks')).toBe(0);
});

describe('on an honest page whose title never stops changing', () => {
  async function typedInto(controls, script) {
    const form = `<title>Welcome</title><form id="form"><input id="secret" type="password">${controls}</form>`;
    const page = await it.open(`${form}<script>heard = []; ${script}</script>`, {
      url: LITTLE_KNOWN,
      whole: true,
    });
    await expectTypesFreely(it, page);
    await page.evaluate(() => {
      const tick = () => void (document.title = `Offer ${Math.random().toString(36).replace(/[\d.]/g, '')}`);
      for (const type of ['pointerdown', 'pointerup', 'keydown']) document.addEventListener(type, tick);
      setInterval(tick, 30);
    });
    await it.driver.stopWorker();
    return page;
  }
  const BUTTON = '<button id="send" type="button">Go</button>';

  test("every click arrives at once and as the person's own", async () => {
    const page = await typedInto(BUTTON, 'send.onclick = ({ isTrusted }) => heard.push(isTrusted)');
    const { x, y } = await pointAt(page, '#send');
    for (let clicks = 1; clicks <= 40; clicks++) {
      await page.mouse.click(x, y);
      expect(await page.evaluate('heard')).toEqual(Array(clicks).fill(true));
    }
  });

  test('a double click arrives as two', async () => {
    const page = await typedInto(BUTTON, 'send.onclick = ({ detail }) => heard.push(detail)');
    await page.click('#send', { count: 2 });
    expect(await page.evaluate('heard')).toEqual([1, 2]);
  });

  test('Enter in a form with no button raises all its events at once', async () => {
    const page = await typedInto(
      '',
      `secret.onkeypress = ({ key }) => void (key === 'Enter' && heard.push('keypress'));
      secret.onchange = () => heard.push('change');
      form.onsubmit = () => (heard.push('submit'), false)`,
    );
    await page.keyboard.press('Enter');
    expect(await page.evaluate('heard')).toEqual(['keypress', 'change', 'submit']);
  });

  test('a form is sent once and whole, though its script clears it', async () => {
    const page = await typedInto(
      '<button id="send" name="go" value="1" formmethod="post" formaction="/post">Go</button>',
      `secret.name = 'secret'; send.onclick = () => void setTimeout(() => { secret.value = ''; send.disabled = true })`,
    );
    await page.click('#send');
    await expect
      .poll(() =>
        it.proxy.received.filter(({ url }) => url.endsWith('.example/post')).map(({ body }) => body),
      )
      .toEqual(['secret=hunter2&go=1']);
  });
});

const FILLED = '<input type="password" value="hunter2">';

testOnce.each([
  ['a button outside any form', '<button id="go">Log in</button>'],
  ['a link', '<a id="go" href="#">Log in</a>'],
  ['a submit button outside any form', '<input id="go" type="submit">'],
  ['a plain box', '<div id="go">Log in</div>'],
  ...['onpointerdown', 'onmousedown', 'onmouseup'].map((hook) => [
    `a button's ${hook}`,
    '<button id="go">Log in</button>',
    FILLED,
    hook,
  ]),
  ['a button beside the hidden field', '<button id="go">Next</button>', `<span hidden>${FILLED}</span>`],
  [
    'a button beside its closed shadow tree',
    '<button id="go">Log in</button>',
    `<span><template shadowrootmode="closed">${FILLED}</template></span>`,
  ],
])(
  'a password that was filled on a false page is asked about before %s sends it',
  async (_, control, field = FILLED, hook = 'onclick') => {
    const page = await it.open(
      `<title>Log in to your PayPal account</title><p style="margin-top:260px">${field}${control}
    <script>heard = false; go.${hook} = () => void (heard = true)</script>`,
      { url: LITTLE_KNOWN, whole: true },
    );
    await it.press(page, 'Dismiss');
    await page.click('#go');
    await it.expectQuestion(page);
    expect(await page.evaluate('heard')).toBe(false);
  },
);
