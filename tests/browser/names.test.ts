import { expect, test } from 'vitest';
import { pointAt } from './actions';
import { describeOnce, useBrowser } from './harness';

const WEBMAIL = 'https://webmail.harbour-joinery.com/';

describeOnce('the rules for names', () => {
  const it = useBrowser();

  test("the guard holds a lookalike of the page's own site", async () => {
    const href = 'https://webmail.harbour-j0inery.com/';
    const page = await it.open(`<a id="link" href="${href}">Keep my password</a>`, { url: WEBMAIL });
    await it.expectBadge(page, '1');
    await page.click('#link');
    expect((await it.expectQuestion(page)).text).toContain('not harbour-joinery.com');
    expect(it.proxy.requests).not.toContain(href);
  });

  test("a shop's own click tracker under a carrier's address is no warning", async () => {
    const href = 'https://click.e.fernwoodgoods.com/?qs=8a7b6c5d4e3f';
    const page = await it.open(`<a id="link" href="${href}">https://www.dhl.com/track?id=123</a>`);
    await it.expectQuiet(page, 1);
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
    await it.expectCard(page, 'This looks like fabrikam.com');
  });
});
