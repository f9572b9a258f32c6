import { expect, test } from 'vitest';
import { clickButton, fill, pointAt, textOf, textsOf } from './actions';
import { testOnce, useBrowser } from './harness';

const it = useBrowser();
const safeLink = (url) =>
  `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(url)}&data=05%7C02%7Creader%40example.org%7C0`;

testOnce('reading mail: of thirty-one wrapped links, exactly the dishonest one warns', async () => {
  const honest = Array.from(
    { length: 30 },
    (_, at) =>
      `<a href='${safeLink(`https://shop${at}.example/offers?utm_source=mail`)}'>${at % 2 ? `shop${at}.example` : 'See the offer'}</a>`,
  );
  const dishonest = `<p><a id=bad href='${safeLink('https://paypal.com.account-check.example/')}'>paypal.com</a></p>`;
  const page = await it.open(
    `<iframe width="900" height="500" sandbox="allow-same-origin allow-popups" srcdoc="${dishonest}${honest.join(' ')}"></iframe>`,
  );
  await it.expectBadge(page, '1');
  const message = page.frames()[1];
  const box = await page.$eval('iframe', (frame) => {
    const [outer, inner] = [frame, frame.contentDocument.getElementById('bad')].map((element) =>
      element.getBoundingClientRect(),
    );
    return { x: outer.x + inner.x + 20, y: outer.y + inner.y + 10 };
  });
  await page.mouse.move(box.x, box.y, { steps: 2 });
  await it.expectCard(message, 'This is not PayPal. It may be a scam.');
  await page.mouse.click(box.x, box.y);
  await expect
    .poll(() => it.overlays(message))
    .toMatchObject([{ role: 'alertdialog', text: expect.stringContaining('via Outlook Safe Links') }]);
  await page.keyboard.press('Enter');
  const popup = await it.popup(page, 'links');
  await expect.poll(() => popup.text('#tab-links')).toBe('Links 31 1 warning');
  expect(it.proxy.requests.filter((url) => url.includes('safelinks'))).toEqual([]);
});

testOnce(
  'triage: a defanged, triple-wrapped URL gives each hop, the odd character and a report that is safe to paste',
  async () => {
    const wrapped = safeLink(
      `https://linkprotect.cudasvc.com/url?a=${encodeURIComponent(`https://www.google.com/url?q=${encodeURIComponent('https://ann:hunter2@pаypal.com/signin')}`)}`,
    );
    const page = await it.openOwn('inspector.html');
    await fill(
      page,
      '#subject',
      ` <${wrapped.replace('https', 'hxxps').replace('.com', '[.]com').replace('&', '&amp;')}> `,
    );
    await expect.poll(() => textOf(page, '.verdict')).toBe('Goes to xn--pypal-4ve.com Danger');
    expect(await textOf(page, '.changes')).toBe(
      'The spaces around it were removed. The defanging was undone. The brackets were removed. Each &amp; was turned into &.',
    );
    expect(await textsOf(page, '.hop-head .site')).toEqual([
      'outlook.com',
      'cudasvc.com',
      'google.com',
      'xn--pypal-4ve.com',
    ]);
    expect(await textOf(page, '.result')).not.toContain('hunter2');

    await clickButton(page, 'Export');
    await clickButton(page, 'Report');
    const report = await it.downloaded('whereto.txt');
    expect(report).toContain('This is not PayPal. It may be a scam.');
    expect(report).not.toMatch(/hunter2|reader|https?:|\.com/);

    await clickButton(page, 'Inspect xn--pypal-4ve.com');
    await expect.poll(() => textOf(page, '.characters')).toMatch(/^а U\+0430 Cyrillic.*looks like a$/);
  },
);

testOnce('debugging a site: the attribute as written, the base and its source, and the result', async () => {
  const page = await it.open('<a id="link" href="../img/./logo.png">Logo</a>', {
    url: 'https://www.example.com/docs/page',
    head: '<base href="https://cdn.example.net/v2/app/">',
  });
  await pointAt(page, '#link');
  const popup = await it.popup(page, 'base');
  await expect
    .poll(() => popup.text('.row'))
    .toContain("https://cdn.example.net/v2/app/ From the page's <base> element");
  await popup.click('#tab-links');
  await expect
    .poll(() => popup.text('.link-row'))
    .toContain('relative ../img/./logo.png opens https://cdn.example.net/v2/img/logo.png');
  await popup.click('.link-title');
  await popup.click('.link-detail button', 'Inspect');
  const inspector = await it.ownPage('inspector.html');
  await expect
    .poll(() => textOf(inspector, '.reads-as'))
    .toContain('https://cdn.example.net/v2/img/logo.png');
  expect(await textOf(inspector, '.findings')).toContain(
    '<base> sends this relative link to another site, example.net',
  );
});

test('markup and formulas in a link stay text on the card, in the popup, in the inspector and in a spreadsheet', async () => {
  const markup = '<img src=x onerror=alert(1)>{site}$1';
  const href = `https://paypal.com@evil.example/${markup}?${markup}=1#${markup}`;
  const page = await it.open('<a id="link"></a>');
  await page.$eval(
    '#link',
    (link, to, text) => void (link.setAttribute('href', to), link.append(text)),
    href,
    `=HYPERLINK("x") ${markup}`,
  );
  await pointAt(page, '#link');
  await it.expectCard(page, 'This is not PayPal. It may be a scam.');

  const popup = await it.popup(page, 'links');
  await expect.poll(() => popup.text('.link-title')).toBe(`=HYPERLINK("x") ${markup}`);
  await popup.click('button', 'Export');
  await popup.click('.export button', 'CSV');
  expect(await it.downloaded('whereto.csv')).toContain(`"'=HYPERLINK(""x"") ${markup}"`);
  await popup.close();

  const inspector = await it.openOwn('inspector.html');
  await fill(inspector, '#subject', href);
  await expect.poll(() => textOf(inspector, '.url')).toBe(href);
  expect(await inspector.$$('main img')).toEqual([]);
});
