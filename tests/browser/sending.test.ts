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
