import { expect, it } from 'vitest';
import { loadLocale } from '../../../scripts/locale';
import { sentencesFor, whoseSite } from '../../../src/verdict/sentences';
import { createJudge } from '../../../src/verdict/judge';
import { INBOX, inGateway, STRANGER } from '../rules/examples';
import { tables } from '../tables';

const judge = createJudge(tables);
const levelOf = (text, href) => judge({ href, text, page: INBOX }).level;
const QUIET = ['none', 'note'];

it.each([
  'NETFLIX.COM',
  '(netflix.com),',
  '🔒 netflix.com → ↗',
  'net\u2060flix.com',
  'nеtflix.com',
  'netfIix.com',
  'https://netflix.c0m',
  'ｎｅｔｆｌｉｘ．ｃｏｍ',
  'netflixꓸcom',
  'netflix.com∕login',
  'netflix.com\\login',
  '\u202emoc.xilften',
  'https:/netflix.com',
  'https:∕∕netflix.com',
  'httрs://netflix.com',
  'ftp://netflix.com',
  'Renew at https://netflix.com/renew now',
  'https://netflix.com...now',
  'https://netflix.comにログイン',
  'https://netflix.com。ログイン',
  'https://netflix.com:login',
  'https://netflix.com-login',
  'https://netflix.com.Then',
  'Go to netflix.com now',
  'Bitte auf www.netflix.com anmelden',
  'netflix.comにログイン',
  'www.netflix.com (external link, opens elsewhere)',
  'https://netflix.com@quiet-harbour.example',
  `${STRANGER} https://netflix.com`,
  'Open www.netflix.com for films, series and games',
  'netflix.com™',
  'netflix.com²',
  'netflix.com()',
  'netflix.com[1]',
  `www.netflix.com/browse ${STRANGER}`,
])('reads %j as a claim to a brand', (text) => {
  expect(judge({ href: STRANGER, text }).findings[0]).toMatchObject({
    level: 'danger',
    imitates: 'netflix.com',
  });
});

it.each([
  'CHANGELOG.md',
  'manage.py',
  'main.rs#L10',
  'Vue.js',
  'VB.NET',
  'Date.now',
  'console.info()',
  'user.email',
  'window.top',
  'M.Sc.',
  '10.2.0.1',
  'help@netflix.com',
  '@jane.bakery.example',
  'Why I left Netflix.com last year',
  'jane.save()',
  'bakery.example()',
  'bakery.example[0]',
  'https://co.uk',
  'Our review of Google Docs',
  'DocuSign vs Adobe Sign',
  'DocuSign contract management review',
  'Review: Dropbox',
  'Review of Dropbox file sharing',
  'Our review of films on www.netflix.com compares prices, plans, picture quality',
])('takes %j for no claim', (text) => {
  expect(levelOf(text, STRANGER)).toBe('none');
});

it.each([
  ['HTTP://WWW.Bakery.example.', 'https://shop.bakery.example/'],
  ['köln.de', 'https://xn--kln-sna.de/'],
  ['youtube.com/watch?v=a', 'https://youtu.be/a'],
  ['pic.x.com/Ab1', 'https://t.co/Ab1'],
  ['amazon.com', 'https://amzn.to/a'],
  ['Open in Google Docs', 'https://docs.google.com/document/d/1a/edit'],
  ['View file in OneDrive', 'https://onedrive.live.com/?id=1'],
  ['chase.com', 'https://ad.uk.doubleclick.net/clk;1;2;t?https%3A%2F%2Fwww.chase.com%2F'],
  ['https://www.chase.com', 'https://ad.doubleclick.net/ddm/clk/1;2;a?https://www.chase.com/?a=1'],
  [
    'https://www.chase.com',
    'https://clickserve.dartsearch.net/link/click?ds_dest_url=https://www.chase.com/',
  ],
  ['Sign in to Microsoft', 'https://aka.ms/a'],
  ['Learn more', 'https://eur.safelink.emails.azure.net/redirect/?destination=https://aka.ms/a'],
  ['www.irs.gov/a', 'https://links-1.govdelivery.com/CL0/https:%2F%2Fwww.irs.gov%2Fa/1/b'],
  ['https://www.bakery.exa…', 'https://bakery.example/'],
  ['https://www.xn--kln-s…', 'https://xn--kln-sna.de/'],
  ['bakery.example/bre...', 'https://bakery.example/bread'],
  ['https://bakery.exampleをご覧ください', 'https://bakery.example/'],
  ['Netflix.com', 'https://en.wikipedia.org/wiki/Netflix'],
  ['github.com/jo/tool', 'https://pkg.go.dev/github.com/jo/tool'],
  ['Clarín.com', 'https://www.clarin.com/'],
  ['dropbox.com', 'https://www.dropbox.com/scl/fi/a'],
  ['onedrive.live.com', 'https://1drv.ms/a'],
  ['squarespace.com', 'https://support.squarespace.com/'],
  ['https://netflix.com/', 'https://web.archive.org/web/2011/https://netflix.com/'],
  ['netflix.com', 'https://archive.ph/2011/https://netflix.com/'],
  ['bakery.example/bread', 'https://archive.ph/Ab1Cd'],
  ['nature.com/articles', 'https://www-nature-com.lib.ox.ac.uk/articles'],
  ['zoom.us', 'https://acme.zoom.us/j/1'],
  ['acme.sharepoint.com', 'https://acme-my.sharepoint.com/'],
  ['bakery.example', inGateway('https://bakery.example/')],
  [inGateway(STRANGER), `${inGateway(STRANGER)}&data=1`],
  ['drive.google.com', 'https://drive.google.com/file/d/a'],
  ['https://www.netflix.com/', 'https://www.netflix.com/'],
  ['www.google.com/url?q=https…', `https://www.google.com/url?q=https://www.gutenberg.org/`],
  [`${inGateway(STRANGER)}&data=1`, `${inGateway(STRANGER)}&data=2`],
])('accepts the text %j for %s', (text, href) => {
  expect(QUIET).toContain(levelOf(text, href));
});

it.each([
  ['Mybakery.Com', STRANGER],
  ['piekarnia-ola.pl/konto', STRANGER],
  ['https://www.netflix.c…', STRANGER],
  ['mybakery.org…', 'https://mybakery.org.quiet-harbour.example/'],
  ['https://mybakery.org/login', `${STRANGER}mybakery.org`],
  ['mybakery.org', `${STRANGER}#mybakery.org`],
  ['mybakery.org', `${STRANGER}mybakery`],
  ['netflix.com', `${STRANGER}?to=https://netflix.com/`],
  ['https://netflix.com/login', 'https://medium.com/a?netflix.com'],
  ['wellsfargo.com', 'https://tinyurl.com/abc?wellsfargo.com'],
  ['bakery.example', 'https://quiet-harbour.example/reviews/bakery-example'],
  ['https://bakery.example/', 'https://quiet-harbour.example/r?to=https://bakery.example/'],
  ['dropbox.com/login', 'https://www.dropbox.com/scl/fi/a'],
  ['www.netflix.com', `https://web.archive.org/web/2011/${STRANGER}`],
  ['x.com/login', 'https://t.co/abc'],
  ['acme.sharepoint.com', 'https://other.sharepoint.com/'],
  ['jane.github.io', 'https://john.github.io/'],
  ['drive.google.com', 'https://sites.google.com/view/a'],
  ['www.netflix.com/browse', '/settings'],
  [inGateway('https://netflix.com/'), inGateway(STRANGER)],
  ['garden.net', STRANGER],
  ['Open in Google Docs', 'https://sites.google.com/view/a'],
  ['In OneDrive öffnen', STRANGER],
  ['Complete with DocuSign: NDA.pdf', STRANGER],
  ['DocuSign document for your review', STRANGER],
  ['Open DocuSign-Contract.pdf', STRANGER],
  ['https://www.paypal.com', `https://ad.doubleclick.net/ddm/trackclk/N1/B2;dc_trk_aid=3?${STRANGER}`],
  ['Please DocuSign: Contract.pdf', STRANGER],
  ['www.mybakery.cоm', STRANGER],
  [`https://bakery.example/ ${STRANGER}`, STRANGER],
  ['https://setup.py', STRANGER],
  ['www.setup.py', STRANGER],
  ['https://198.51.100.9', STRANGER],
  ['bakery.com', 'https://bakery.community/'],
  ['www.dropbox.com/login', 'https://www.dropbox.com/scl/fi/a'],
  ['netflix.com', 'https://www.dropbox.com/scl/fi/a'],
  ['netflix.com', 'https://www.dropbox.com/scl/fi/netflix.html'],
  ['drive.google.com', 'https://www.dropbox.com/scl/fi/a'],
  ['https://netflix.com/', 'https://www.ox.ac.uk/'],
  ['https://netflix.com/', 'https://www.gutenberg.org/netflix.com'],
  ['netflix.com/login', 'https://www.gutenberg.org/netflix.com/login'],
  ['wellsfargo.com/abc', 'https://tinyurl.com/abc'],
  ['https://www.google.com/', `https://www.google.com/url?q=https://www.gutenberg.org/`],
])('warns of the text %j for %s', (text, href) => {
  expect(['caution', 'danger']).toContain(levelOf(text, href));
});

const TRACKED = 'https://quiet-harbour.example/ls/click?upn=a';
it.each([
  // A stranger, a stranger's tracker, a shortener, an established site, and the page's own.
  ['www.wellsfargo.com', 'danger caution caution caution caution'],
  ['wellsfargo.com', 'danger caution caution caution note'],
  ['www.gov.uk/pay', 'danger caution caution caution caution'],
  ['netflix.com/login', 'danger caution caution caution caution'],
  ['www.netflix.com', 'danger note note caution caution'],
  ['netflix.com', 'danger note note note note'],
  ['Netflix.com reviewed', 'caution note note note note'],
  ['Netflix.com to pay huge fine', 'caution note note note note'],
  ['www.bakery.example', 'caution note note caution caution'],
  ['bakery.example', 'caution note note note note'],
  ['www.bakery.example/login', 'caution caution caution caution caution'],
  ['Log in to Netflix', 'caution caution caution none none'],
  ['netflix.com/account', 'danger caution caution caution caution'],
  ['Log in at netflix.com', 'danger caution caution caution caution'],
  ['Verify at netflix.com', 'danger caution caution caution caution'],
  ['Wellsfargo.com reviewed', 'caution caution caution note note'],
  ['www.zalando.hu', 'danger note note caution caution'],
])('rates the text %j by where the link ends', (text, levels) => {
  const hrefs = [STRANGER, TRACKED, 'https://tinyurl.com/a', 'https://www.gutenberg.org/a', '/a'];
  expect(hrefs.map((href) => levelOf(text, href)).join(' ')).toBe(levels);
});

it.each([
  ['https://click.quiet-harbour.example/a', 'caution'],
  ['https://click.e.quiet-harbour.example/?qs=7f3a9c', 'caution'],
  [`${STRANGER}_t/c/v3/AAC7k2Lm9`, 'caution'],
  [`${STRANGER}?mail_router&endpoint=track&action=click&data=WyIx7`, 'caution'],
  [`${STRANGER}r/aB3/m/12345`, 'caution'],
  [`${STRANGER}index.php/campaigns/ab1/track-url/xy4`, 'caution'],
  [`${STRANGER}crm/mailing/url?u=12&qid=345`, 'caution'],
  [`${STRANGER}r/4c1d9e7f2a6b8c3d?ct=a`, 'caution'],
  ['https://qhbr.it/3aXk9Q', 'caution'],
  ['https://click.quiet-harbour.example/', 'danger'],
  ['https://click.quiet-harbour.example/login.php', 'danger'],
  [`${STRANGER}de/de/konto2026`, 'danger'],
])('rates a false text on %s, by whether that looks like a tracker: %s', (href, level) => {
  const texts = [
    'www.gov.uk',
    'www.bakery.example/login',
    'https://www.dhl.com/track?id=1',
    'www.bakery.example',
  ];
  expect(texts.map((text) => levelOf(text, href)).join(' ')).toBe(
    level === 'caution' ? 'caution caution note note' : 'danger caution danger caution',
  );
});

it.each(['https://www.gutenberg.org/redirect/7', 'https://www.gutenberg.org/a?to=https://bakery.example/'])(
  'only notes other text on %s, where an established site seems to forward',
  (href) => expect(levelOf('www.bakery.example', href)).toBe('note'),
);

it("takes a network's name for its own short link, but not for another", () => {
  const texts = ['pic.x.com/Ab1', 'pic.x.com/Cd2'];
  expect(
    texts.map((text) =>
      judge({ href: 'https://t.co/Ab1', text }).findings.some(({ id }) => id === 'text-on-shortener'),
    ),
  ).toEqual([false, true]);
});

it('warns of a lookalike domain in a mailto: link, and says who would get the mail', async () => {
  const [finding] = judge({ href: 'mailto:jo@bakery.example,help@netf1ix.com' }).findings;
  expect(sentencesFor(finding, await loadLocale('en')).headline).toBe(
    'This is not Netflix. It may be a scam.',
  );
});

it.each([
  'microsoft-edge:https://netf1ix.com/',
  'microsoft-edge:?url=https%3A%2F%2Fnetf1ix.com%2F',
  'ms-word:ofe%7Cu%7Chttps://netf1ix.com/a.docx',
  'intent://netf1ix.com/a#Intent;scheme=https;end',
  'intent://scan/#Intent;scheme=zxing;S.browser_fallback_url=https%3A%2F%2Fnetf1ix.com%2F;end',
])('judges the web address inside %s', (href) => {
  expect(judge({ href })).toMatchObject({ level: 'danger', site: { id: 'netf1ix.com' } });
});

it('offers the real site only where there is evidence of it', () => {
  const offerFor = (text) => judge({ href: STRANGER, text }).findings[0].realSite;
  expect(['netflix.com', 'myetherwallet.com', 'bakery.example'].map(offerFor)).toEqual([
    'netflix.com',
    undefined,
    undefined,
  ]);
});

it.each([
  ['https://www.netflix.com/', "Netflix's own site"],
  [STRANGER, 'A little-known site'],
  [
    'https://quiet-harbour.weebly.com/',
    'Anyone can make a page on weebly.com, so this says nothing of who made it.',
  ],
  ['https://www.dropbox.com/scl/fi/a', 'Anyone can publish here, so this says nothing of who made it.'],
  ['https://www.gutenberg.org/', "Whereto doesn't know who runs this site."],
])('says whose site %s is', async (href, sentence) => {
  expect(whoseSite(judge({ href }).hops[0], await loadLocale('en'))).toBe(sentence);
});

it.each([
  [STRANGER, 'default'],
  ['https://tinyurl.com/abc', 'hidden'],
])('tells whether a call to sign in on %s hides its destination', (href, variant) => {
  expect(judge({ href, text: 'Log in to Netflix' }).findings[0]).toMatchObject({
    id: 'brand-in-text',
    variant,
  });
});

it.each([
  ['mailto:jo@köln.de', INBOX],
  ['mailto:jo@dapps-wallet-validate.top', INBOX],
  ['mailto:jo@netf1ix.com', 'https://netf1ix.com/'],
])('finds nothing in the recipient of %s on %s', (href, page) => {
  expect(judge({ href, page }).findings).toEqual([]);
});

it("takes Google's advert for Google's own on its search page, and for the sender's in its webmail", () => {
  const link = { text: 'www.paypal.com', href: 'https://www.googleadservices.com/pagead/aclk?ai=x' };
  expect(judge({ ...link, page: 'https://www.google.com/search?q=a' }).level).toBe('note');
  expect(judge({ ...link, page: 'https://mail.google.com/mail/u/0/' }).level).toBe('caution');
});
