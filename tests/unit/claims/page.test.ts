import { describe, expect, it } from 'vitest';
import { readInspectInput } from '../../../src/input/inspect-line';
import { createJudge } from '../../../src/verdict/judge';
import { pagesAsking } from '../../../src/verdict/frame';
import { tables } from '../tables';

const judge = createJudge(tables);
const SITE = 'https://harbourlane-studio.com/';
const pageOf = (line) => readInspectInput(JSON.stringify({ href: SITE, title: '', ...line })).link;

/** The level and the brand of the worst warning, or an empty string. */
function warningOn(line, judging = judge) {
  const [worst] = judging(pageOf(line)).findings;
  return worst && worst.level !== 'note' ? `${worst.level} ${worst.brand}` : '';
}

describe('a page calls itself a brand', () => {
  it.each([
    ['Sign in - chase.com', 'Chase'],
    ['Lloyds Bank - Welcome to Internet Banking', 'Lloyds Bank'],
    ['DHL Express - Pay customs fee', 'DHL'],
    ['Spotify - Web Player: Music for everyone', 'Spotify'],
    ['Trézor™ Bridge | Official Site', 'Trezor'],
    ['Pay\u200bPаl', 'PayPal'],
    ['𝐍𝐞𝐭𝐟𝐥𝐢𝐱', 'Netflix'],
    ['Phantom Wallet', 'Phantom'],
    ['Outlook', 'Outlook'],
    ['ログイン｜三井住友カード', 'SMBC Card'],
    ['WhatsApp网页版-官方入口', 'WhatsApp'],
    ['Claim a refund - GOV.UK', 'gov.uk'],
    ['bet365 - 在线体育投注', 'bet365'],
  ])('in the title %s', (title, brand) => expect(warningOn({ title })).toBe(`caution ${brand}`));

  it.each([
    [{ title: 'Sign in to your account', logo: 'Microsoft logo' }, 'Microsoft'],
    [{ title: 'Sign in to your account', copyright: '©2026 Microsoft' }, 'Microsoft'],
    [{ title: 'Home', heading: 'Your Amazon account has been locked' }, 'Amazon'],
    [{ title: 'Suivi de colis', logo: 'Mondial Relay' }, 'Mondial Relay'],
    [
      { title: 'Kontosperre', logo: 'netflix logo', copyright: '© 2026 Netflix, Inc. All rights reserved.' },
      'Netflix',
    ],
    [{ title: 'Pay customs fee', logo: 'DHL', asks: 'card' }, 'DHL'],
  ])('in %j', (line, brand) => expect(warningOn(line)).toBe(`caution ${brand}`));

  it('and is a danger with a second sign, unless it says that it is a copy', () => {
    expect(warningOn({ title: 'Netflix', href: `${SITE}netflix/login` })).toBe('danger Netflix');
    expect(warningOn({ title: 'Netflix', text: 'Netflix' })).toBe('danger Netflix');
    expect(warningOn({ title: 'Netflix', href: `${SITE}paypal/login` })).toBe('caution Netflix');
    expect(warningOn({ title: 'Netflix', href: 'https://jo.github.io/netflix-clone/' })).toBe(
      'caution Netflix',
    );
  });
});

it.each([
  ['is about a brand', { title: 'Farewell Instagram' }],
  ['is a tool for one', { title: 'YouTube Thumbnail Downloader' }],
  ['is an article', { title: 'Dropbox: why we left' }],
  ['is a post', { title: 'Netflix', href: `${SITE}blog/netflix/` }],
  ['has its title in its path', { title: 'Spotify fatigue', href: `${SITE}spotify-fatigue` }],
  ['names itself', { title: 'Stripe | Harbourlane Docs' }],
  ['names itself by its initials', { title: 'Dropbox - Harbour Lane Studio', href: 'https://hls.example/' }],
  [
    'names itself by an abbreviation',
    { title: 'PayPal | Tanglewood Cricket Club', href: 'https://twcc.example/pay' },
  ],
  ['names itself twice', { title: 'Dropbox - Birchway', logo: 'Birchway', asks: 'password' }],
  ['has a name that is like a short brand', { title: 'GIS' }],
  ['is a namesake', { title: 'Orange', href: 'https://orangebakery.com/', asks: 'password' }],
  ['is a shop that takes Klarna', { title: 'Kasse', logo: 'Klarna', asks: 'card' }],
  ['has another owner', { title: 'Login', logo: 'PayPal', copyright: '© 2026 Fernwood', asks: 'password' }],
  ['takes two kinds of payment', { title: 'Pay with Venmo or PayPal' }],
  ['is a tool for a payment service', { title: 'PayPal Fee Calculator' }],
  ['has a map', { title: 'Patient login', copyright: '©2026 Google', asks: 'password' }],
  [
    'lets a person pay with a brand',
    { title: 'ログイン', heading: 'Amazonアカウントでお支払い', asks: 'password' },
  ],
  ["is a host's check", { title: 'Attention Required! | Cloudflare' }],
  ["is a host's placeholder", { title: 'Namecheap Parking Page' }],
  ['has its address as its title', { title: 'safe-now.example', href: 'https://safe-now.example/' }],
  ["is a firm's own Outlook", { title: 'Outlook', href: `${SITE}owa/auth/logon.aspx`, asks: 'password' }],
  [
    "is a firm's own Active Directory",
    { title: 'Sign In', copyright: '© 2018 Microsoft', href: `${SITE}adfs/ls/`, asks: 'password' },
  ],
  [
    'has words that spell a brand',
    { title: 'Inicio de sesión en el cliente web de Zimbra', asks: 'password' },
  ],
  [
    "is a person's own document",
    { title: 'PayPal - Google Docs', href: 'https://docs.google.com/document/d/1/edit' },
  ],
  ['is in an archive', { title: 'PayPal', href: 'https://web.archive.org/web/2020/x', asks: 'password' }],
  ['is established', { title: 'PayPal', href: 'https://www.theguardian.com/', asks: 'password' }],
])('a page that %s is left alone', (_, line) => expect(warningOn(line)).toBe(''));

it('a site that a person visits often counts only in a sign-in, and one that they protect anywhere', () => {
  const [learnt, listed] = ['learntSites', 'protectedSites'].map((list) =>
    createJudge(tables, { [list]: ['quillfeather.com'] }),
  );
  expect(warningOn({ title: 'Quillfeather' }, learnt)).toBe('');
  expect(warningOn({ title: 'Sign in to Quillfeather' }, learnt)).toBe('caution quillfeather.com');
  expect(warningOn({ title: 'Quillfeather' }, listed)).toBe('caution quillfeather.com');
});

it('trust silences what a page says', () => {
  expect(
    warningOn({ title: 'Netflix' }, createJudge(tables, { trustedSites: ['harbourlane-studio.com'] })),
  ).toBe('');
});

describe('a secret in a frame', () => {
  const warns = (frame, tab, asks = 'password') =>
    pagesAsking(pageOf(frame), pageOf(tab), asks, judge).some((page) => judge(page).level === 'caution');
  const WARNS_AT_FIELD = { title: 'Sign in', href: 'https://quietharbour.s3.amazonaws.com/a.html' };

  it("of a payment service is asked about only if the tab's page warns on arrival", () => {
    expect(warns({ href: 'https://js.stripe.com/v3/' }, WARNS_AT_FIELD)).toBe(false);
    expect(warns({ href: 'https://js.stripe.com/v3/' }, { title: 'DHL Express' })).toBe(true);
  });

  it("of a bank is not asked about for a code, unless the tab's page warns", () => {
    const bank = { href: 'https://acs.quietmeadow.net/3ds', title: 'Lloyds Bank' };
    expect(warns(bank, { title: 'Checkout' }, 'code')).toBe(false);
    expect(warns(bank, { title: 'Checkout' }, 'password')).toBe(true);
    expect(warns(bank, { title: 'DHL Express' }, 'code')).toBe(true);
  });

  it("with no address is judged by what it says under the tab's title", () => {
    expect(warns({ href: 'about:srcdoc' }, WARNS_AT_FIELD)).toBe(true);
    expect(warns({ href: 'about:srcdoc', logo: 'Netflix' }, { title: 'Sign in' })).toBe(true);
    expect(warns({ href: 'about:srcdoc', logo: 'Netflix' }, { title: 'Sign in | Harbourlane' })).toBe(false);
  });
});

it('a page that is padded with thousands of names is still judged', () => {
  expect(warningOn({ title: `Netflix | ${'PayPal paypal.com | '.repeat(50_000)}` })).toBe('caution Netflix');
});

it('inspect names a kind of secret that it does not know', () => {
  expect(readInspectInput('{"href":"a.example","title":"","asks":"pin"}')).toEqual({
    error: '"asks" must be one of password, card, code, phrase',
  });
});
