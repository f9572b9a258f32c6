import { describe, expect, it } from 'vitest';
import { loadLocale } from '../../../scripts/locale';
import { englishWords } from '../../../scripts/train/words';
import { isWarning } from '../../../src/rules/finding';
import { createExplainer } from '../../../src/verdict/explanation';
import { createJudge } from '../../../src/verdict/judge';
import { sentencesFor } from '../../../src/verdict/sentences';
import { tables } from '../tables';

const judge = createJudge(tables);
const english = await loadLocale('en');
const verdictOn = (host) => judge({ href: `https://${host}/` });
const explain = (host) => createExplainer(tables)(verdictOn(host).site);
const sentencesOn = (host) => sentencesFor(verdictOn(host).findings[0], english);

describe('reading a name', () => {
  it.each([
    ['purchaselogin', 'purchase login'],
    ['mychase-login24', 'my [Chase] login 24'],
    ['coinbaseball', 'coin baseball'],
    ['coinbsaelogin', '[Coinbase] login'],
    ['cionbaselogin', '[Coinbase] login'],
    ['wells-fargo-garden', '[Wells Fargo] garden'],
    ['arnazon-garden', '[Amazon] garden'],
    ['trippay.palace', 'trip pay palace'],
    ['cpanel.www.mail.garden', 'garden'],
    ['mail.ru.garden', '[Mail.ru] garden'],
  ])('reads %s as %s', (name, reading) => {
    const { pieces } = explain(`${name}.example`);
    expect(pieces.map(({ text, brand }) => (brand ? `[${brand}]` : text)).join(' ')).toBe(reading);
  });
});

describe('what is scored', () => {
  it.each([
    'gentle-otter-4f2a1c.netlify.app',
    'pub-3f9a1c7e5b2d4f68a0c1e2d3b4a59687.r2.dev',
    'secure-account-alert-bridge.trycloudflare.com',
    'hopeful-core-675344.framer.app',
    'shop-k3x9q2m7p-janes-projects.vercel.app',
    'docs-git-main-acme.vercel.app',
    'u1.ct.klclick3.com',
    'k5xq2zr7wv4nd3ybj6.arweave.net',
    'wallet-validate.gutenberg.org',
    'wallet-validate.zendesk.com',
  ])('gives %s no score', (host) => {
    expect(explain(host).score).toBeNull();
  });

  it.each([
    'paypal-login-4f2a1c.netlify.app',
    'wallet-validate-4f2a1c.netlify.app',
    'metamaskio-4f2a1c.netlify.app',
  ])('is not put off by the form of a generated name in %s', (host) => {
    expect(verdictOn(host).level).toBe('caution');
  });

  it.each(['gentle-otter-4f2a1c.example', 'gentle-otter.netlify.app'])(
    'scores %s, which no hosting service generated',
    (host) => expect(explain(host).score).not.toBeNull(),
  );

  const words = [...englishWords(20)];
  const ordinary = Array.from(
    { length: 2000 },
    (_, at) => `${words[(at * 31) % words.length]}${words[(at * 97 + 5) % words.length]}`,
  );
  it.each(
    'top cfd icu cn tk xyz qpon pages.dev webflow.io weebly.com duckdns.org godaddysites.com 000webhostapp.com'.split(
      ' ',
    ),
  )('never finds .%s enough', (suffix) => {
    const warned = ordinary.filter((name) => isWarning(verdictOn(`${name}.${suffix}`).level));
    expect(warned.length / ordinary.length).toBeLessThan(0.02);
  });

  it('keeps a warning however long the name is padded', () => {
    const padded = `paypal-login-verify.${`${'garden'.repeat(10)}.`.repeat(40)}paypal-login-verify.top`;
    expect(Number.isFinite(explain(padded).score)).toBe(true);
    expect(verdictOn(`paypal.com.${padded}`).level).toBe('danger');
  });
});

describe('reasons', () => {
  it('names the words and the suffix that weigh most', () => {
    expect(sentencesOn('garden-wallet-validate.top').detail).toMatch(
      /scams: "wallet", "validate", "\.top"\./,
    );
  });

  it.each(['stellar-xkqzvw-7731.cfd', 'xqzkebayzkq.top'])(
    'names no brand for a chance likeness in %s',
    (host) => expect(verdictOn(host).findings[0]).toMatchObject({ id: 'scam-like-name' }),
  );

  it('names a hosting service as such, and not as a sign', () => {
    const [{ signs, service, variant }] = verdictOn('mailbox-quota-upgrade-now.weebly.com').findings;
    expect([variant, service]).toEqual(['hosted', 'weebly.com']);
    expect(signs).not.toContain('.weebly.com');
  });

  it('names a brand that has no domain to offer, and offers none', () => {
    const { name, alsoOwns } = tables.brands.find(({ name }) => name === 'MyEtherWallet');
    expect(alsoOwns).toContain('myetherwallet.com');
    expect(verdictOn('myetherwalet.com').findings[0].imitates).toBeUndefined();
    expect(sentencesOn('myetherwalet.com').headline).toContain(`This looks like ${name}, but`);
  });
});
