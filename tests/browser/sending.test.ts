import { describe, expect, test } from 'vitest';
import { useBrowser } from './harness';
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

describe.each([
  ['a click', (page) => page.click('#send'), 'send.onpointerdown'],
  ['Enter', (page) => page.keyboard.press('Enter'), 'secret.onkeydown'],
])('a form that is sent by %s just after its page has changed', (_, send, hook) => {
  const posts = () =>
    it.proxy.received.filter(({ url }) => url.endsWith('.example/post')).map(({ body }) => body);

  async function sendUnder(title) {
    const page = await it.open(titled('Welcome').replace('<button', '<button name="go" value="1"'), {
      url: LITTLE_KNOWN,
      whole: true,
    });
    await expectTypesFreely(it, page);
    await page.evaluate(`${hook} = () => void (document.title = '${title}');
        send.onclick = () => void setTimeout(() => { secret.value = ''; send.disabled = true })`);
    await it.driver.stopWorker();
    await send(page);
    return page;
  }

  test('is asked about if the page now calls itself a brand', async () => {
    await it.expectQuestion(await sendUnder('Sign in - chase.com'));
    expect(posts()).toEqual([]);
  });

  test('is otherwise sent once and whole, though its script clears it', async () => {
    await sendUnder('Signing in');
    await expect.poll(posts).toEqual(['user=&secret=hunter2&go=1']);
  });
});

describe('a button whose script sends the secret, on a page that changes as the field is left', () => {
  async function clickUnder(title, options) {
    const button = `<button type="button"><span id="go">Go</span></button><button`;
    const page = await it.open(titled('Welcome').replace('<button', button), {
      url: LITTLE_KNOWN,
      whole: true,
    });
    await expectTypesFreely(it, page);
    await page.evaluate(`secret.onblur = () => void (document.title = '${title}');
        clicks = []; go.onclick = (event) => void clicks.push([event.isTrusted, event.clientX > 0])`);
    await page.click('#go', options);
    return page;
  }

  test('is asked about if the page now calls itself a brand', async () => {
    const page = await clickUnder('Sign in - chase.com');
    await it.expectQuestion(page);
    expect(await page.evaluate('clicks')).toEqual([]);
  });

  test('otherwise hears one click, where it was made', async () => {
    const page = await clickUnder('Please wait');
    await expect.poll(() => page.evaluate('clicks.map(([, hasPlace]) => hasPlace)')).toEqual([true]);
  });

  test("hears the person's own click if the answer comes while the button is down", async () => {
    const page = await clickUnder('Please wait', { delay: 1500 });
    expect(await page.evaluate('clicks')).toEqual([[true, true]]);
  });
});

describe('on an honest page whose title changes just before sending', () => {
  async function typedInto(controls, script) {
    const form = `<title>Welcome</title><form id="form"><input id="secret" type="password">${controls}</form>`;
    const page = await it.open(`${form}<script>heard = []; ${script}</script>`, {
      url: LITTLE_KNOWN,
      whole: true,
    });
    await expectTypesFreely(it, page);
    await it.driver.stopWorker();
    return page;
  }
  const expectHeard = (page) => expect.poll(() => page.evaluate('heard'));
  const BUTTON = '<button id="send" type="button"><span id="go">Go</span></button>';

  test('Enter in a form with no button raises all its events', async () => {
    const page = await typedInto(
      '',
      `secret.onkeydown = ({ key }) => void (key === 'Enter' && (document.title = 'Wait'));
      secret.onkeypress = ({ key }) => void (key === 'Enter' && heard.push('keypress'));
      secret.onchange = () => heard.push('change');
      form.onsubmit = () => (heard.push('submit'), false)`,
    );
    await page.keyboard.press('Enter');
    await expectHeard(page).toEqual(['keypress', 'change', 'submit']);
  });

  test('a double click on a button that disables itself counts once', async () => {
    const page = await typedInto(
      BUTTON,
      `secret.onblur = () => void (document.title = 'Wait'); send.onclick = () => heard.push((send.disabled = true))`,
    );
    await page.click('#go', { count: 2 });
    await it.untilChecked(page);
    await expectHeard(page).toEqual([true]);
  });

  test('a button that is drawn anew still gets its click', async () => {
    const page = await typedInto(
      BUTTON,
      `send.onpointerup = () => void (document.title = 'Wait');
      send.onmouseup = () => setTimeout(() => (send.textContent = 'Wait'));
      send.onclick = () => heard.push('click')`,
    );
    await page.click('#go');
    await expectHeard(page).toEqual(['click']);
  });

  test('a countdown holds nothing', async () => {
    const page = await typedInto(BUTTON, `send.onclick = ({ isTrusted }) => heard.push(isTrusted)`);
    await page.evaluate(
      `document.title = '59 left'; send.onpointerup = () => void (document.title = '58 left')`,
    );
    await page.click('#go', { delay: 1500 });
    await expectHeard(page).toEqual([true]);
  });
});

const FILLED = '<input type="password" value="hunter2">';

test.each([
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
