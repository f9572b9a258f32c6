import { describe, expect, test } from 'vitest';
import { grantRedirects } from './browser-ui';
import { CAUTION, testOnce, useBrowser } from './harness';

const CALLBACK = `https://app.harbour-joinery.example/auth/google/callback?${new URLSearchParams({
  state: btoa(JSON.stringify({ returnTo: '/reports/2026/overview?tab=vat', nonce: '9f8e7d6c5b4a39281706' })),
  code: '4/0AeanS0bX9kQ7mR2vT8wYzL3nP5dF1gH6jK4sC0aB7eU',
  scope: 'email profile openid https://www.googleapis.com/auth/userinfo.email',
  redirect_uri: 'https://www.example.org/a/long/way/back/to/where/it/began?with=parameters',
  prompt: 'consent',
})}`;

const setField = (popup, label, value) =>
  popup.evaluate(
    (name, text) => {
      const field = document.querySelector(`.editor input[aria-label="${name}"]`);
      field.value = text;
      field.dispatchEvent(new window.Event('input'));
    },
    label,
    value,
  );

/** Follows a link through two redirects, and a page that moves on by itself. */
async function travel(it) {
  const redirect = (from, status, location) =>
    it.proxy.serve(from, { status, body: '', headers: { location } });
  redirect('https://a.example/go?id=1&pwd=hunter2', 301, `${CAUTION}?id=1&ref=a`);
  redirect(`${CAUTION}?id=1&ref=a`, 307, 'https://b.example/wait?ref=a');
  it.proxy.serve(
    'https://b.example/wait?ref=a',
    '<meta http-equiv="refresh" content="0;https://c.example/">',
  );
  const page = await it.open('<a href="https://a.example/go?id=1&pwd=hunter2">Go</a>');
  await page.click('a');
  await it.pageAt('https://c.example/');
  return it.popup(page);
}

describe('the Address view', () => {
  const it = useBrowser();

  test('shows five parameters without scrolling, and opens a value', async () => {
    const popup = await it.popup(await it.open('', { url: CALLBACK }));
    const fitting = () =>
      Array.from(document.querySelectorAll('.pairs > li')).filter(
        (pair) =>
          pair.getBoundingClientRect().bottom <=
          document.querySelector('.panel').getBoundingClientRect().bottom,
      ).length;
    await expect.poll(() => popup.evaluate(fitting)).toBe(5);
    await popup.click('.opener', 'base64');
    await expect.poll(() => popup.text('.decoded')).toContain('tab = vat');
  });

  test('goes to an edited address, and warns first if that is deceptive', async () => {
    const popup = await it.popup(await it.open('', { url: 'https://a.example/x?q=%7e' }));
    await popup.click('button', 'Edit');
    await expect.poll(() => popup.text('.editor .output')).toBe('https://a.example/x?q=%7e');
    await setField(popup, 'Host', 'paypa1.com');
    await expect.poll(() => popup.text('.editor')).toContain('This is not PayPal');
    for (const [label, value] of Object.entries({ Host: 'b.example', Port: '8443', Fragment: 'top' }))
      await setField(popup, label, value);
    await popup.click('button[type=submit]');
    await it.pageAt('https://b.example:8443/x?q=%7e#top');
  });

  testOnce.each([
    ['https://www.paypal.com/', "PayPal's own site"],
    ['https://www.theguardian.com/', "Whereto doesn't know who runs this site."],
    ['https://github.com/jo/tool', 'Anyone can publish here'],
  ])('says whose site %s is', async (url, words) => {
    expect(await (await it.popup(await it.open('', { url }))).text('.whose')).toContain(words);
  });

  test('tells how the tab got here, and offers the redirects that it could not see', async () => {
    const popup = await travel(it);
    await expect
      .poll(() => popup.texts('.trail .hop-head'))
      .toEqual([
        'example.org You started here',
        'a.example The server redirected',
        'b.example The page moved on by itself',
        'c.example You arrived here',
      ]);
    expect(await popup.text('.trail')).toMatch(
      /pwd=\*{7} .*Added: ref Dropped: id, pwd .*Show every redirect$/,
    );
  });
});

describe('with the permission to watch requests', () => {
  const it = useBrowser({ isOwn: true });

  test('the way has every redirect, with its status and its warning', async () => {
    await grantRedirects(it);
    const popup = await travel(it);
    await expect.poll(() => popup.texts('.trail .hop-head .chip')).toEqual(['301', '307']);
    await expect
      .poll(async () => (await popup.texts('.trail li'))[2])
      .toMatch(/^faceboook\.example .*looks like Facebook.*Added: ref Dropped: pwd$/);
    expect(await popup.text('.trail')).not.toContain('more redirects');
  });
});
