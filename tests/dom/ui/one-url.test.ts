import { describe, expect, test, vi } from 'vitest';
import { click, clickButton, DANGER, expectText, fill, textOf, textsOf, type, useInspector } from './harness';

useInspector();

describe('one URL', () => {
  test('is judged as it is typed', async () => {
    await type('#subject', 'paypal.com');
    await expectText('.verdict').toBe('Goes to paypal.com No warning signs in the address');
    await type('#subject', '.evil.example');
    await expectText('.verdict').toBe('Goes to evil.example Danger');
    expect(textOf('.changes')).toContain('https:// was assumed');
  });

  test('is reported as incomplete if it is relative, until its page is given', async () => {
    await fill('#subject', '../a.html');
    await expectText('.findings').toBe('Incomplete: a relative reference needs a base.');
    await click('details:has(#page) summary');
    await fill('#page', 'https://www.example.com/x/y/');
    await expectText('.reads-as').toContain('https://www.example.com/x/a.html');
  });

  test('has its values decoded in place, and its carried URL opened in turn', async () => {
    await fill(
      '#subject',
      `https://shop.example/out?state=${btoa('{"cart":7}')}&next=${encodeURIComponent(DANGER)}`,
    );
    await expectText('.decoded .decoded').toBe('cart = 7');
    await clickButton('Inspect paypal.com.account-check.example');
    await expectText('.url').toBe(DANGER);
    await clickButton('Back');
    await expectText('#verdict').toBe('Goes to shop.example');
  });
});

test('an edit changes its own piece of the URL and no other byte', async () => {
  await fill('#subject', 'HTTPS://A.example/%7ea/b?t=1234567890&q=a+b&z=%2f#top');
  await expectText('.row.part-query').toContain('2009-02-13 23:31:30 UTC');
  await click('.edit summary');
  await fill('[aria-label="Value of parameter 1"]', 'x&y');
  await clickButton('Remove segment 2');
  await clickButton('Add a parameter');
  await fill('[aria-label="Name of parameter 4"]', 'new');
  await expectText('.editor .output .raw').toBe('HTTPS://A.example/%7ea?t=x%26y&q=a+b&z=%2f&new#top');
});

test('an edit keeps the spelling of the rest of its field, and outlasts a look at the edited URL', async () => {
  await fill('#subject', 'https://a.example/?body=a%0Ab+caf%E9');
  await click('.edit summary');
  await fill('[aria-label="Value of parameter 1"]', 'a␊b caf\ufffd!');
  const edited = /^https:\/\/a\.example\/\?body=a%0Ab\+caf%E9(?:!|%21)$/;
  await expectText('.editor .output .raw').toMatch(edited);
  await clickButton('Inspect the edited URL');
  await expectText('.url').toMatch(edited);
  await clickButton('Back');
  await expectText('.url').not.toMatch(edited);
  await expectText('.editor .output .raw').toMatch(edited);
});

test('a token opens once it is asked for, with its dates and exact numbers, and each value has its copy', async () => {
  const copy = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
  const claims = btoa('{"sub":12345678901234567890,"exp":1234567890}').replaceAll('=', '');
  await fill(
    '#subject',
    `https://a.example/#id_token=${btoa('{"alg":"none"}').replace('=', '')}.${claims}.c2ln`,
  );
  await expectText('.part-fragment .value').toBe('id_token = ************');
  await click('.value button[aria-label^=Show]');
  await expectText('.part-fragment .value').toMatch(
    /has not verified.*alg = none.*exp = 1234567890 2009-02-13 23:31:30 UTC/,
  );
  await clickButton('Copy the value of sub');
  await expect.poll(() => copy.mock.lastCall?.[0]).toBe('12345678901234567890');
});

test('a shortened link says that its end is unknown, and offers the preview', async () => {
  await fill('#subject', 'https://tinyurl.com/abc?x=1');
  await expectText('.verdict').toBe('Goes through tinyurl.com Destination unknown');
  expect(document.querySelector('.preview').href).toBe('https://preview.tinyurl.com/abc');
});

test('two URLs are compared by their real secrets, which stay masked', async () => {
  await click('#tab-compare');
  await fill('#first', 'https://A.example/?pwd=hunter2');
  await fill('#second', 'hxxps://a[.]example/?pwd=hunter3');
  await expectText('#likeness').toContain('two different addresses');
  expect(textOf('.comparison .part-query')).toBe('Query pwd=******* pwd=******* Different Changed: pwd');
});

test('a user name is copied as it is written', async () => {
  const copy = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
  await fill('#subject', 'https://jo%40corp@a.example/');
  await clickButton('Copy User name');
  await expect.poll(() => copy.mock.lastCall?.[0]).toBe('jo%40corp');
});

test.each([
  ['ssh://host.example:22/a', '.part-port', 'The browser leaves it in'],
  ['mailto:a@b.example?subject=C++', '.part-query', 'subject = C++'],
  ['https://a.example/#/orders?status=open', '.part-fragment .route', 'orders status = open'],
])('the inspector explains %s truly', async (url, row, sentence) => {
  await fill('#subject', url);
  await expect.poll(() => textOf(`.row${row}`)).toContain(sentence);
});

test('the inspector masks a secret on screen, and copies it exactly', async () => {
  const copy = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
  await fill('#subject', 'https://a.example/?user=me&pwd=hunter2');
  await clickButton('Copy Query');
  await expect.poll(() => copy.mock.lastCall?.[0]).toBe('user=me&pwd=hunter2');
  expect(textOf('.result')).not.toContain('hunter2');
  await click('#tab-resolve');
  await fill('#base', 'https://me:hunter2@a.example/b/');
  await fill('#reference', 'c?pwd=hunter2');
  await clickButton('Copy Result');
  await expect.poll(() => copy.mock.lastCall?.[0]).toBe('https://me:hunter2@a.example/b/c?pwd=hunter2');
  expect(textOf('.steps')).not.toContain('hunter2');
});

test('the field expands a name, a brand and a missing scheme, each with its site and verdict', async () => {
  for (const [typed, first] of [
    ['example', 'https://www.example.com/ a guess example.com No warning signs'],
    ['Wells Fargo', 'https://wellsfargo.com/ the real site wellsfargo.com No warning signs'],
    ['paypa1.example/x', 'https://paypa1.example/x with its scheme paypa1.example Danger'],
  ]) {
    await fill('#subject', typed);
    await expect.poll(() => textsOf('.suggestions li')[0]).toBe(first);
  }
});
