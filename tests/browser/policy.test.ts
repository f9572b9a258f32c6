import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, describe, expect, test } from 'vitest';
import { fill, pointAt, textOf, textsOf } from './actions';
import { CAUTION, DANGER, html, isFirefox, useBrowser, WARNING } from './harness';
import { canSetPolicy, nextMail, withPolicy } from './policy-file';

const link = (href, text = 'Sign in') => `<a id="link" href="${href}">${text}</a>`;
const buttonsOf = ({ buttons }) => Object.keys(buttons);
const OWN = {
  protectedSites: ['marrowbank.example', 'paypa1.com'],
  trustedSites: ['account-check.example', 'paypa1.com'],
  pausedSites: ['example.org'],
  clickGuard: false,
};

function useManagedBrowser(values) {
  const it = useBrowser({ install: false, prepare: withPolicy(values) });
  beforeAll(async () => {
    await it.install();
    await it.control.waitForSelector('#policy');
  });
  return it;
}

describe.runIf(canSetPolicy)('under the example of the docs', () => {
  const it = useManagedBrowser();

  test('no welcome page stays open', async () => {
    // Long enough for one to open.
    await sleep(1500);
    const paths = () =>
      it.control.evaluate(() => chrome.extension.getViews().map((view) => view.location.pathname));
    await expect.poll(paths).not.toContain('/welcome.html');
    expect(await paths()).toContain('/options.html');
  });

  test('a lookalike of a protected site warns, and a trusted one says who trusts it', async () => {
    const page = await it.open(link('https://quillfaether.example/'));
    await it.expectBadge(page, '1');
    await pointAt(page, '#link');
    await it.expectCard(page, 'like quillfeather.example');
    const trusted = await it.open('', { url: 'https://quillfeather-login.example/' });
    const popup = await it.popup(trusted);
    expect(await popup.text('header .chip')).toBe('Your organisation trusts this site');
    expect(await popup.texts('.silenced button')).toEqual([]);
    expect(await it.badge(trusted)).toBe('');
  });

  test('a blocked site is a danger as a link and on arrival, and only the popup names who blocked it', async () => {
    const blocked = 'https://www.reported-today.example/';
    const page = await it.open(link(blocked, 'Read on'));
    await it.expectBadge(page, '1');
    await pointAt(page, '#link');
    await it.expectCard(page, 'Your organisation has blocked this site.');
    const arrived = await it.open('', { url: blocked });
    expect((await it.expectQuestion(arrived)).text).not.toContain('Quillfeather');
    expect(await (await it.popup(arrived)).text('.findings .set-by')).toBe('Set by Quillfeather IT');
  });

  test('the guard holds a caution, has no way on, and does not name the organisation', async () => {
    const page = await it.open(link(CAUTION));
    await it.expectBadge(page, '1');
    await page.click('#link');
    const question = await it.expectQuestion(page);
    expect(buttonsOf(question)).toEqual(['Go back', 'Go to facebook.com', 'Inspect', 'Report']);
    expect(question.text).toContain("Your organisation doesn't allow opening this link.");
    expect(question.text).not.toContain('Quillfeather');
  });

  test('Report in the guard opens a mail with the defanged report, and nothing else happens', async () => {
    const page = await it.open(
      link(`${DANGER}?to=ana@quillfeather.example&access_token=hunter2`, 'Your invoice'),
    );
    const address = page.url();
    await it.expectBadge(page, '1');
    await page.click('#link');
    await it.press(page, 'Report');
    const { to, subject, body } = await nextMail(it);
    expect(to).toBe('phishing@quillfeather.example');
    expect(subject).toBe('Whereto report: account-check[.]example');
    expect(body).toContain('Link: hxxps[://]paypal[.]com[.]account-check[.]example/signin?to=[email]');
    expect(body).toContain('Text: Your invoice\r\n');
    expect(body).toContain('Page: hxxps[://]mail[.]example[.]org/inbox/');
    expect(body).not.toMatch(/hunter2|ana@|https?:/);
    expect(page.url()).toBe(address);
    expect(
      it.proxy.requests.filter((url) => /^https?:\/\/[^/]*(?:account-check|quillfeather)/.test(url)),
    ).toEqual([]);
  });

  test('the password question has no way on, and reports the page that poses as a brand', async () => {
    const page = await it.open('<h1>Sign in to PayPal</h1><form><input type="password" id="secret"></form>', {
      url: 'https://harrowgate-mill.com/',
    });
    await page.click('#secret');
    expect(buttonsOf(await it.expectQuestion(page))).toEqual([
      'Leave',
      'Go to paypal.com',
      'Inspect',
      'Report',
    ]);
    await it.press(page, 'Report');
    expect((await nextMail(it)).body).toContain('calls itself PayPal in its heading');

    const popup = await it.popup(page);
    await expect.poll(() => popup.text('header .chip')).toBe('Caution');
    expect(await popup.text('.findings')).toContain('calls itself PayPal in its heading');
    await popup.click('footer button', 'Report');
    expect((await nextMail(it)).body).toContain('calls itself PayPal in its heading');
  });

  test('a report from a short frame names the frame and the tab', async () => {
    it.proxy.serve('https://content.example.net/message', html(link(DANGER)));
    const page = await it.open('<iframe src="https://content.example.net/message" height="100"></iframe>');
    await it.expectBadge(page, '1');
    await page.frames()[1].click('#link');
    await it.press(page, 'Report');
    expect((await nextMail(it)).body).toMatch(
      /Tab: \S+mail\[\.\]example\[\.\]org\/inbox[^]+Page: \S+\/message/,
    );
  });

  test('a dangerous page is stopped with no way on, also after it has been reported', async () => {
    const page = await it.open('', { url: DANGER });
    await it.press(page, 'Report');
    expect((await nextMail(it)).body).toContain(WARNING);
    expect(buttonsOf(await it.expectQuestion(page))).toEqual([
      'Leave',
      'Go to paypal.com',
      'Inspect',
      'Report',
    ]);
  });

  test('the popup reports what warns, one link, or else the page, and offers neither trust nor a pause', async () => {
    const page = await it.open(
      `<a href="https://honest.example/">Home</a> <a href="${CAUTION}">Friends</a> ${link(DANGER)}`,
    );
    await it.expectBadge(page, '2');
    let popup = await it.popup(page, 'links');
    await expect.poll(() => popup.text('.link-row')).toContain(WARNING);
    expect(await popup.text()).not.toMatch(/Trust|Pause/);
    await popup.click('footer button', 'Report');
    const { body } = await nextMail(it);
    expect(body.match(/(?<=Site: )\S+/g)).toEqual(['account-check[.]example', 'faceboook[.]example']);

    await popup.close();
    popup = await it.popup(page, 'links');
    await popup.click('.link-title', 'Home');
    await popup.click('.link-detail button', 'Report');
    expect((await nextMail(it)).subject).toBe('Whereto report: honest[.]example');

    await popup.close();
    popup = await it.popup(await it.open('', { url: 'https://doubtful.example/offer' }));
    await popup.click('footer button', 'Report');
    expect((await nextMail(it)).body).toContain('Page: hxxps[://]doubtful[.]example/offer');
  });

  test('locked settings say who set them, and what the person stored is kept but silences nothing', async () => {
    await it.store(OWN);
    const options = await it.openOwn('options.html');
    expect(
      await options.$$eval('#guard, #guard-cautions', (boxes) =>
        boxes.map((box) => box.checked && box.disabled),
      ),
    ).toEqual([true, true]);
    expect(await textOf(options, 'label:has(#guard)')).toContain('Set by Quillfeather IT');
    expect(await textOf(options, '#protected .managed')).toBe('Set by Quillfeather IT quillfeather.example');
    expect(await textOf(options, '#trusted')).toContain(
      "You can't trust sites yourself. Set by Quillfeather IT Your own entries are kept, but don't apply: account-check.example",
    );
    expect(await options.$$('#trusted-input, #paused-input, .managed button, #policy .problem')).toEqual([]);

    const page = await it.open(
      [DANGER, 'https://paypa1.com/', 'https://marrowbnak.example/'].map((href) => link(href)).join(' '),
    );
    await it.expectBadge(page, '3');

    await options.bringToFront();
    await fill(options, '#protected-input', 'thistledown.example');
    await options.click('#protected [type=submit]');
    await expect.poll(it.stored).toMatchObject({
      ...OWN,
      protectedSites: [...OWN.protectedSites, 'thistledown.example'],
      guardCautions: false,
    });
  });

  // Firefox reads its policies only at its start.
  test.skipIf(isFirefox)("the person's own settings come back when the policy is lifted", async () => {
    await it.store({ trustedSites: OWN.trustedSites });
    const page = await it.open(link(DANGER));
    await it.expectBadge(page, '1');
    it.liftPolicy();
    await expect.poll(() => it.badge(page), { timeout: 40_000 }).toBe('');
    await expect.poll(() => textsOf(it.control, '.set-by')).toEqual([]);
  });
});

describe.runIf(canSetPolicy && !isFirefox)('under a policy with mistakes', () => {
  const it = useManagedBrowser({
    protectedSites: ['https://www.quillfeather.example/login', 'co.uk'],
    trustedSites: ['bit.ly'],
    clickGuard: 'strict',
    reportAddress: '<b>IT</b>',
    allowPause: false,
    allowTrust: 'false',
    allowOpenAnyWay: false,
  });

  test('the welcome page opens', async () => {
    expect(await textOf(await it.ownPage('welcome.html'), 'h2')).toBe('Try it');
  });

  test('the popup says who has turned off pausing', async () => {
    const popup = await it.popup(await it.open('<p>Hello'));
    await expect.poll(() => popup.text('footer')).toContain('Your organisation has turned off pausing.');
  });

  test('each bad value is named, and the rest applies', async () => {
    // Chromium itself holds back a wrong name or type.
    const heldBack = [
      'Whereto has no policy named "allowOpenAnyWay".',
      '"allowTrust" must be true or false, but is "false".',
    ];
    expect((await textsOf(it.control, '#policy li')).sort()).toEqual(
      [
        '"clickGuard" must be "off", "danger" or "caution", but is "strict".',
        '"protectedSites" holds "co.uk", which is not a site\'s name such as example.com.',
        '"reportAddress" must be one email address, but is "<b>IT</b>".',
        '"trustedSites" holds "bit.ly", where anyone can publish or make links. Give the address of one page or link.',
        ...(isFirefox ? heldBack : []),
      ].sort(),
    );
    expect(await textOf(it.control, '#paused')).toContain(
      "You can't pause Whereto. Set by your organisation",
    );
    const page = await it.open(link('https://quillfeather.example.evil.example/'));
    await it.expectBadge(page, '1');
    await page.click('#link');
    expect(buttonsOf(await it.expectQuestion(page))).toEqual([
      'Go back',
      'Go to quillfeather.example',
      'Inspect',
      'Open anyway',
    ]);
  });
});
