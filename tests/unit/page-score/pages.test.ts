import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadLocale } from '../../../scripts/locale';
import { savedPage } from '../../../src/input/saved-page';
import { isWarning } from '../../../src/rules/finding';
import { createJudge } from '../../../src/verdict/judge';
import { sentencesFor } from '../../../src/verdict/sentences';
import { tables } from '../tables';

const judge = createJudge(tables);
const english = await loadLocale('en');
const warns = (html, href) => isWarning(judge(savedPage(html, href)).level);
const wordsOn = (html, href) => sentencesFor(judge(savedPage(html, href)).findings[0], english, true);

// These pages are model-written. Each has its address in a comment on its first line, and that address alone doesn't warn.
describe.each(['honest', 'phishing'])('a written %s page', (kind) => {
  const folder = `tests/unit/page-score/pages/${kind}`;
  it.each(readdirSync(folder))('%s', (name) => {
    const [, href, html] = /^<!-- (\S+) -->\n(.*)/s.exec(readFileSync(`${folder}/${name}`, 'utf8'));
    expect(warns(html, href)).toBe(kind === 'phishing');
  });
});

const SITE = 'https://harbour-joinery.com/';
const SHOP =
  '<title>Checkout | Harbour Joinery</title><a href="/">Harbour Joinery</a><a href="/cart">Cart</a>';
const SIGN_IN = '<input name="user"><input type="password">';
const linksTo = (href, count) => `<a href="${href}">More</a>`.repeat(count);
const fields = (names) => names.map((name) => `<input name="${name}">`).join('');

it.each([
  [
    'a checkout with twelve fields and a wallet in its script',
    `${SHOP}<script>const wallet = 1</script><style>.wallet{}</style><form>${fields([...'abcdefghijk', 'billing_address_1'])}</form>`,
  ],
  [
    'a shop that engraves wallets',
    `${SHOP}<h1>Leather wallet</h1><label>Name or phrase to engrave <input></label>`,
  ],
  ["a firm's passphrase", `${SHOP}<p>Staff wallet</p><label>Passphrase <input type="password"></label>`],
  [
    'a check for robots',
    `<title>Just a moment...</title><meta name="robots" content="noindex"><h1>Verify you are human</h1>${linksTo('https://www.cloudflare.com/', 1)}`,
  ],
  [
    'a product that links only to its maker',
    `<title>Login - Adminer</title><meta name="robots" content="noindex">${linksTo('https://www.adminer.org/', 3)}${SIGN_IN}`,
  ],
  [
    'webmail at the root of a domain',
    `<title>Roundcube Webmail</title>${SIGN_IN}`,
    'https://srv01.quietmeadow.net/',
  ],
  [
    'a sign-in deep in a product',
    `<title>Sign in</title><meta name="robots" content="noindex">${SIGN_IN}`,
    `${SITE}realms/staff/protocol/openid-connect/auth`,
  ],
  [
    "a builder's gate for members",
    '<title>This area is password protected</title><input type="password">',
    'https://ashfordbowls.weebly.com/401/login.php',
  ],
  [
    "a server's first page",
    `<title>Welcome to nginx!</title><h1>Welcome to nginx!</h1>${linksTo('https://nginx.org/', 2)}`,
  ],
  [
    'an app that has not started',
    '<title>Vite + React</title><div id="root"></div>',
    'https://harbour-tools.vercel.app/',
  ],
  [
    'a bare list of links',
    `<meta name="robots" content="noindex">${linksTo('https://quietmeadow.net/', 30)}`,
    'https://ann.github.io/',
  ],
  [
    'webmail on a home server',
    `<title>Roundcube Webmail</title>${SIGN_IN}`,
    'https://okafor-home.duckdns.org/',
  ],
  [
    'an invoice with one link to its payment service',
    `<title>Invoice</title>${linksTo('https://stripe.com/', 1)}<input autocomplete="cc-number">`,
  ],
  ["an intranet's sign-in", `<title>Sign in</title>${SIGN_IN}`, 'https://member-hub.x7k2.test/'],
  ['a page of links', '<title>Ann Kline | Instagram, TikTok | Linktree</title>', 'https://linktr.ee/annk'],
  ["a service's own sign-in", `<title>Log in | Linktree</title>${SIGN_IN}`, 'https://linktr.ee/login'],
  [
    "a builder's own sign-in for members",
    `<title>Log in | Harbour Choir</title>${linksTo('/choir/about', 4)}${SIGN_IN}`,
    'https://harbourchoir.wixsite.com/choir',
  ],
  [
    'a project that is named after its address',
    `<title>Shop</title><h1>Shop</h1>${linksTo('a.html', 3)}`,
    'https://ann.github.io/shop.github.io/login.html',
  ],
])('%s is left alone', (_, html, href = SITE) => expect(warns(html, href)).toBe(false));

it.each([
  [
    'a logo and a copyright line over a card field',
    '<title>Checkout</title><img alt="DHL"><h1>Confirm your order</h1><label>Card number <input></label><p>© DHL International GmbH</p>',
    SITE,
    'This looks like DHL',
  ],
  [
    'a request for a recovery phrase with a word of caution',
    '<p>Enter your Secret Recovery Phrase. Never share it with anyone.</p><textarea></textarea>',
    SITE,
    'recovery phrase',
  ],
  [
    "a password in a builder's form",
    '<title>BT LOGIN</title><label>Email <input></label><label>Pass*word <input></label>',
    'https://quiet-meadow.weebly.com/',
    'anyone can put up a form',
  ],
  ...[
    'https://quietmeadow.blogspot.de/',
    'https://quietmeadow.powerappsportals.com/',
    'https://solo.to/quietmeadow',
  ].map((href) => [`a brand's name on ${href}`, '<title>MetaMask</title>', href, 'This looks like MetaMask']),
])('%s warns', (_, html, href, words) => {
  const { headline, detail } = wordsOn(html, href);
  expect(`${headline} ${detail}`).toContain(words);
});

it("resolves a page's links under its base, and tells those that lead nowhere", () => {
  const links = [
    'a.html',
    '#',
    'javascript:void(0)',
    `${SITE}index.html#`,
    'mailto:a@b.example',
    `${SITE}?page=2`,
  ];
  const html = `<base href="https://www.example.org/">${links.map((href) => linksTo(href, 1)).join('')}`;
  expect(savedPage(html, SITE).visit.facts.content.links).toEqual([
    'www.example.org',
    '',
    '',
    '',
    'harbour-joinery.com',
  ]);
});

it('gives at most three reasons, and names no brand that the page only mentions', () => {
  const html = `<title>Forty files are waiting for you in WeTransfer</title>${linksTo('#', 9)}<label>Password <input></label>`;
  const [finding] = judge(savedPage(html, 'https://quiet-meadow.weebly.com/')).findings;
  expect(finding.reasons).toHaveLength(3);
  expect(JSON.stringify(sentencesFor(finding, english, true))).not.toMatch(/wetransfer/i);
});

describe("a bank's page", () => {
  const levelAt = (field, handover) => {
    const link = savedPage(`<title>Lloyds Bank</title>${field}`, 'https://acs.quietmeadow.net/');
    return judge({ ...link, visit: { ...link.visit, handover } }).level;
  };
  const CODE = '<label>One-time passcode <input type="password"></label>';

  it('may ask for a code, or for nothing, when a checkout has sent the person there', () => {
    expect([levelAt(CODE, 'page'), levelAt(CODE, 'form'), levelAt('', 'form')]).toEqual([
      'none',
      'none',
      'none',
    ]);
  });

  it('warns if it asks for more, or if the person came in another way', () => {
    expect([levelAt(SIGN_IN, 'form'), levelAt(CODE), levelAt('', 'page')]).toEqual([
      'caution',
      'caution',
      'caution',
    ]);
  });
});

it('has a weight for each feature, so that a change of the features needs a new fit', () => {
  const whole = savedPage('<title>Shop</title>', SITE);
  const title = { ...whole, visit: { facts: { ...whole.visit.facts, content: undefined } } };
  for (const [model, link] of Object.entries({ whole, title }))
    expect(
      judge(link)
        .pageScore.effects.map(({ feature }) => feature)
        .sort(),
    ).toEqual(Object.keys(tables.pages[model].features).sort());
});

it('judges a page whose title and links are made to slow a pattern down', () => {
  const html = `<title>Netflix | ${'x '.repeat(70)}</title>${linksTo(`${'?'.repeat(500_000)}#a`, 1)}`;
  expect(warns(html, `https://${'x'.repeat(60)}.${'x'.repeat(60)}y.pages.dev/`)).toBe(true);
});

it('reads the start of a page that is nested or padded without end', () => {
  expect(warns(`<title>MetaMask</title>${'<div><b>'.repeat(200_000)}`, SITE)).toBe(true);
});
