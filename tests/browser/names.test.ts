import { expect, test } from 'vitest';
import { describeOnce, pointAt, useBrowser } from './harness';

const WEBMAIL = 'https://webmail.harbour-joinery.com/';
const CONSENT = 'https://login.windows.net/common/oauth2/v2.0/authorize?client_id=1&scope=Mail.Read';

describeOnce('the rules for names', () => {
  const it = useBrowser();

  test.each([
    ['https://t-mobile.qzwrk.cc/pay', 'Pay', 'This is not T-Mobile. It may be a scam.'],
    ['https://coinbaze-download.com/', 'Get it', 'like those of reported scams: "coinbaze"'],
    ['https://coinbaze-login.com/', 'Get it', 'a misspelling of "coinbase"'],
    [
      'https://harbour-joinery.com.quietmeadow.net/',
      'Mailbox',
      'This is not harbour-joinery.com. It may be a scam.',
    ],
    ['https://quiet-harbour.example/www.gov.uk/refund', 'Refund', 'This is not gov.uk. It may be a scam.'],
    ['https://quiet-harbour.example/', 'Review and sign with DocuSign', 'reads as if it were from Docusign'],
    ['https://quiet-harbour.example/', `${'\u0323'.repeat(2500)}paypal.com™`, 'The link says paypal.com'],
    ['https://quiet-harbour.example/wp-includes/fonts/post/', 'Open', 'may have been broken into'],
    [CONSENT, 'Accept', 'This lets an unnamed app into your account'],
  ])('a link to %s warns on hover (%#)', async (href, text, warning) => {
    const page = await it.open(`<a id="link" href="${href}">${text}</a>`, { url: WEBMAIL });
    await it.expectBadge(page, '1');
    await pointAt(page, '#link');
    await it.expectCard(page, warning);
  });

  test("the guard holds a lookalike of the page's own site", async () => {
    const href = 'https://webmail.harbour-j0inery.com/';
    const page = await it.open(`<a id="link" href="${href}">Keep my password</a>`, { url: WEBMAIL });
    await it.expectBadge(page, '1');
    await page.click('#link');
    expect((await it.expectQuestion(page)).text).toContain('not harbour-joinery.com');
    expect(it.proxy.requests).not.toContain(href);
  });

  test("a shop's own click tracker under a carrier's address opens without a question", async () => {
    const href = 'https://click.e.fernwoodgoods.com/?qs=8a7b6c5d4e3f';
    const page = await it.open(`<a id="link" href="${href}">https://www.dhl.com/track?id=123</a>`);
    await it.expectBadge(page, '1');
    await page.click('#link');
    await expect.poll(() => it.proxy.requests).toContain(href);
  });

  test("names of their own and a firm's sister sites stay quiet", async () => {
    const hosts = ['open-ui.org', 'estebank.github.io', 'statebankofli.com', 'harbour-joinery.de'];
    const page = await it.open(hosts.map((host) => `<a href="https://${host}/">Visit</a>`).join(' '), {
      url: WEBMAIL,
    });
    await it.expectQuiet(page, hosts.length);
  });

  test("a protected site's name warns beside another word", async () => {
    await it.store({ protectedSites: ['fabrikam.com'] });
    const page = await it.open('<a id="link" href="https://fabrikam-payroll.com/">Payslip</a>');
    await it.expectBadge(page, '1');
    await pointAt(page, '#link');
    await it.expectCard(page, 'This is not fabrikam.com. It may be a scam.');
  });
});
