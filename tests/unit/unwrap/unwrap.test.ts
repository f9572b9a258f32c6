import { expect, test } from 'vitest';
import { carriedBy } from '../../../src/unwrap/carried';
import { translatedPages } from '../../../src/unwrap/translate';
import { createJudge } from '../../../src/verdict/judge';
import { WRAP } from './wrap';
import { tables } from '../tables';

const judge = createJudge(tables);
const hopsOf = (href) =>
  judge({ href })
    .hops.slice(1)
    .map(({ address }) => address.url.href);
const TARGET = 'https://my-shop.example.com/a?b=1';
const ESCAPED = encodeURIComponent(TARGET);

test.each([
  ...Object.values(WRAP).map((wrap) => wrap(TARGET)),
  ...[
    'safelinks.protection.office365.us/ap/w-1/?url=',
    'urldefense.us/v1/url?u=',
    'linkprotect.cudasvc.com/url?a=',
    'linklock.titanhq.com/analyse?url=',
    'clicktime.symantec.com/3abc?u=',
    'scanmail.trustwave.com/?c=1&u=',
    'secure-web.cisco.com/1abc/',
    'smex-ctp.trendmicro.com/wis/clicktime/v1/query?url=',
    'staticsint.teams.cdn.office.net/evergreen-assets/safelinks/1/atp-safelinks.html?url=',
    'teams.public.onecdn.static.microsoft/evergreen-assets/safelinks/2/atp-safelinks.html?url=',
    'protect2.fireeye.com/v1/url?k=7&u=',
    'protect2.fireeye.com/url?k=7&u=',
    'urlsand.esvalabs.com/?e=7&u=',
    'atpscan.global.hornetsecurity.com/?d=7&f=8&u=',
    'outlook.office.com/mail/safelink.html?corid=7&url=',
    'link.edgepilot.com/s/7/token?u=',
    'www.google.co.uk/url?url=',
    'translate.google.com/translate?tl=fi&u=',
    'translate.google.co.jp/website?tl=fi&u=',
    'eur.safelink.emails.azure.net/redirect/?p=a&destination=',
    'www.googleadservices.com/pagead/aclk?sa=L&adurl=',
    'adclick.g.doubleclick.net/pcs/click?xai=a&adurl=',
    'www.google.de/aclk?sa=l&adurl=',
    'l.wl.co/l?u=',
    'l.wl.co/l/?u=',
    'go.bsky.app/redirect?u=',
    't.umblr.com/redirect?z=',
    'gate.sc?url=',
    'track.pstmrk.it/3ts/',
    'l.facebook.com/l.php?u=',
    'l.messenger.com/l.php?u=',
    'l.instagram.com/?u=',
    'www.youtube.com/redirect?q=',
    'duckduckgo.com/l/?uddg=',
    'out.reddit.com/t3_x?url=',
    'steamcommunity.com/linkfilter/?url=',
    'steamcommunity.com/linkfilter/?u=',
    'www.linkedin.com/redir/redirect?url=',
    'slack-redir.net/link?url=',
    'vk.com/away.php?to=',
    'deref-gmx.net/mail/client/x/dereferrer/?redirectUrl=',
    'deref-web.de/mail/client/x/dereferrer/?redirectUrl=',
  ].map((front) => `https://${front}${ESCAPED}`),
  `https://protect.checkpoint.com/v2/___${TARGET}___.YzJ1`,
  `https://url.avanan.click/v2/___${TARGET}___.YzJ1`,
  `https://url.avanan.click/v2/r03/___${TARGET}___.YzJ1`,
  'https://url.avanan.click/v2/r01/___https:/my-shop.example.com/a?b=1___.YzJ1',
  'https://www.google.com/amp/a/s/my-shop.example.com/a?b=1',
  'https://translate.google.de/translate?u=my-shop.example.com/a%3Fb%3D1',
  'https://my-shop.example.com.mcas.ms./a?b=1',
  'https://my--shop-example-com.translate.goog./a?b=1&%5Fx_tr_sl=de',
  `https://href.li/?${TARGET}`,
  `https://x.r.us-east-1.awstrack.me/L0/${ESCAPED}/1/0100/abc=`,
  'https://my-shop.example.com.mcas.ms/a?b=1&McasTsid=1',
  'https://my-shop.example.com.rproxy.goskope.com/a?b=1',
  'https://www.google.com/amp/s/my-shop.example.com/a?b=1',
  'https://my--shop-example-com.cdn.ampproject.org/c/s/my-shop.example.com/a?b=1',
  'https://my--shop-example-com.translate.goog/a?b=1&_x_tr_sl=de',
])('%s leads to its destination', (href) => {
  expect(hopsOf(href)).toEqual([TARGET]);
});

test.each(
  'mcas.ms mcas-df.ms mcas-gov.ms mcas-gov.us mcas-gov-df.ms mcas-gov-df.us rs-mcas.ms rs-mcas-df.ms'.split(
    ' ',
  ),
)("Defender's proxy is read on %s, and on its form for administrators", (domain) => {
  expect(hopsOf(`https://my-shop.example.com.${domain}/a?b=1`)).toEqual([TARGET]);
  expect(hopsOf(`https://my-shop.example.com.admin-${domain}/a?b=1`)).toEqual([TARGET]);
});

test("Defender's certificate check leads through its proxy", () => {
  const proxied = 'https://my-shop.example.com.mcas.ms/a?b=1&McasTsid=1';
  expect(
    hopsOf(`https://mcas-proxyweb.mcas.ms/certificate-checker?originalUrl=${encodeURIComponent(proxied)}`),
  ).toEqual([proxied, TARGET]);
});

test.each([
  ['click.pstmrk.it/3s', 'https'],
  ['click.pstmrk.it/2sm', 'https'],
  ['track.pstmrk.it/3ts', 'https'],
  ['click.pstmrk.it/2', 'http'],
  ['click.pstmrk.it/2m', 'http'],
  ['track.pstmrk.it/3t', 'http'],
])('Postmark at %s means %s', (front, scheme) => {
  expect(hopsOf(`https://${front}/my-shop.example.com%2Fa%3Fb%3D1/one/two`)).toEqual([
    `${scheme}://my-shop.example.com/a?b=1`,
  ]);
});

test('INKY gives only the site', () => {
  expect(hopsOf('https://shared.outlook.inky.com/link?domain=my-shop.example.com&t=h.x')).toEqual([
    'https://my-shop.example.com/',
  ]);
});

test.each([
  ['paypal-com', '_x_tr_hp=verify--', 'https://verify-paypal.com/'],
  ['op-example', '_x_tr_hp=www-sh', 'https://www.shop.example/'],
  ['0-57hw060o-com', '_x_tr_enc=0', 'https://xn--57hw060o.com/'],
  ['0-bcher--kva-example', '_x_tr_enc=0', 'https://xn--bcher-kva.example/'],
  ['bcher--kva-example', '_x_tr_enc=0,1&_x_tr_hp=1-0-', 'https://xn--bcher-kva.example/'],
  ['1-my--shop-example', '_x_tr_enc=1', 'https://my-shop.example/'],
  ['1-0-shop-example', '_x_tr_tl=fi', 'https://1.0.shop.example/'],
  ['shop-example', '_x_tr_enc=0,1', 'https://shop.example/'],
  ['my---shop-example', '_x_tr_tl=fi', 'https://my--shop.example/'],
  ['shop-example', '_x_tr_sch=http', 'http://shop.example/'],
])('Google Translate reads %s with %s as %s', (label, query, target) => {
  expect(hopsOf(`https://${label}.translate.goog/?${query}`)).toEqual([target]);
});

test("each value of Google Translate's repeated parameters gives a destination", () => {
  const read = (query) => translatedPages(new URL(`https://1-shop-example.translate.goog/a?${query}`));
  expect(read('_x_tr_hp=x&_x_tr_hp=y&_x_tr_hp=z')).toEqual([
    'https://x1.shop.example/a',
    'https://y1.shop.example/',
    'https://z1.shop.example/a',
  ]);
  expect(read('_x_tr_enc=&_x_tr_enc=1')).toEqual(['https://1.shop.example/a', 'https://shop.example/a']);
});

test("repeating Google Translate's parameters does not multiply a long link", () => {
  const query = Array.from({ length: 500 }, (_, at) => `_x_tr_hp=a${at}&_x_tr_enc=${at}`).join('&');
  const url = new URL(`https://shop-example.translate.goog/${'p'.repeat(20_000)}?${query}`);
  expect(translatedPages(url).join('').length).toBeLessThan(8 * url.href.length);
});

test.each(['@', '/', '\\', '?', '#', ':', '%2F', '\t', ' ', '\uff0f'])(
  'a parameter that holds part of a host cannot bring in %j',
  (character) => {
    const value = encodeURIComponent(`bank.example${character}`);
    for (const href of [
      `https://evil-example.translate.goog/?_x_tr_hp=${value}`,
      `https://shared.outlook.inky.com/link?domain=${value}evil.example`,
      `https://shared.outlook.inky.com/link?domain=bank.example&domain=${value}evil.example`,
    ])
      expect(hopsOf(href)).toEqual([]);
    expect(hopsOf(`https://evil-example.translate.goog/?_x_tr_hp=&_x_tr_hp=${value}`)).toEqual([
      'https://evil.example/',
    ]);
  },
);

test.each([
  ['https://l.wl.co/l?u=', 'https://web.whatsapp.com/'],
  ['https://r.search.yahoo.com/RU=', 'https://search.yahoo.com/search'],
  ['https://go.bsky.app/redirect?u=', 'https://bsky.app/'],
  ['https://translate.google.com/website?u=', 'https://news-example.translate.goog/'],
])('%s borrows no name on %s', (front, page) => {
  const { findings } = judge({ href: `${front}https%3A%2F%2Fquiet-harbour.example%2F`, page });
  expect(findings.map(({ id }) => id)).not.toContain('borrowed-name');
});

test('Proofpoint v3 restores single characters, and runs counted in bytes', () => {
  const moved = Buffer.from('中+#').toString('base64url');
  expect(hopsOf(`https://urldefense.com/v3/__https://example.com/**Ca*top__;${moved}!!x$`)).toEqual([
    'https://example.com/%E4%B8%AD+a#top',
  ]);
});

test('wrappers nest', () => {
  const google = WRAP.google(TARGET);
  const safeLinks = WRAP.safeLinks(google);
  expect(hopsOf(WRAP.proofpoint3(safeLinks))).toEqual([safeLinks, google, TARGET]);
});

test.each([
  'safelinks.protection.outlook.com.evil.example/?url=',
  'evilsafelinks.protection.outlook.com/?url=',
  'google.com@evil.example/url?q=',
  'google.evil.example/url?q=',
  'google.github.io/url?q=',
  'www.google.com/search?q=',
  'notyoutube.com/redirect?q=',
  'l.facebook.com/l.php/x?u=',
  'statics.teams.cdn.office.net.evil.example/evergreen-assets/safelinks/1/atp-safelinks.html?url=',
  'statics.teams.cdn.office.net/evergreen-assets/other.html?url=',
  'protect2.fireeye.com.evil.example/v1/url?u=',
  'urlsand.notesvalabs.com/?u=',
  'link.edgepilot.com/other?u=',
  'shared.outlook.inky.com.evil.example/link?domain=bank.example&u=',
  'bank.example.evil-mcas.ms/?u=',
  'bank.example.mcas.us/?u=',
  'bank.example.mcas-gov.us.evil.example/?u=',
  'mcas-proxyweb.evil.example/certificate-checker?originalUrl=',
  'www.google.com/translate?u=',
  'translate.google.com/?u=',
  'translate.google.evil.example/translate?u=',
  'bank-example.translate.goog.evil.example/?u=',
  'translate.goog/translate?u=',
  'fr.search.yahoo.com/RU=',
  'r.search.yahoo.com/?p=/RU=',
  'go.bsky.app.evil.example/redirect?u=',
  'l.owl.co/l?u=',
  't.tumblr.com/redirect?z=',
  'floodgate.sc/?url=',
  'click.pstmrk.it.evil.example/3s/',
  'click.pstmrk.it/open/',
  'links.sender.example/CL0/',
])('%s is no wrapper', (front) => {
  expect(hopsOf(`https://${front}${ESCAPED}`)).toEqual([]);
});

test("Avanan's form is not read on another host", () => {
  expect(hopsOf(`https://url.notavanan.click/v2/r01/___${TARGET}___.YzJ1`)).toEqual([]);
});

test("of Yahoo's repeated segments the worst is taken", () => {
  const worst = 'https://paypal.com@evil.example/';
  expect(hopsOf(`https://r.search.yahoo.com/RU=${ESCAPED}/RU=${encodeURIComponent(worst)}/RK=2`)).toEqual([
    worst,
  ]);
});

test('of several destinations the worst is taken', () => {
  expect(hopsOf(`https://www.google.com/url?q=${ESCAPED}&url=https://paypal.com@evil.example/`)).toEqual([
    'https://paypal.com@evil.example/',
  ]);
});

test.each([
  [`?next=${ESCAPED}`, 'query'],
  [`?next=${encodeURIComponent(ESCAPED)}`, 'query'],
  ['?next=//my-shop.example.com/', 'query'],
  [`?${TARGET}`, 'query'],
  [`?r=${btoa(TARGET)}`, 'query'],
  [`out/${ESCAPED}`, 'path'],
  [`#${TARGET}`, 'fragment'],
  [`#${btoa(`${TARGET}2`)}`, 'fragment'],
])('/%s carries a URL in its %s', (rest, part) => {
  const carried = carriedBy(new URL(`https://a.example/${rest}`));
  expect(carried.map((found) => [found.part, found.address.url.host])).toEqual([
    [part, 'my-shop.example.com'],
  ]);
});

test('a local path and a word are not carried URLs', () => {
  expect(carriedBy(new URL('https://a.example/?next=%2Fhome&q=http'))).toEqual([]);
});

test('Mimecast leads to the site that it names, if it names one', () => {
  const href = 'https://protect-eu.mimecast.com/s/abc';
  expect([hopsOf(`${href}?domain=example.com`), hopsOf(href)]).toEqual([['https://example.com/'], []]);
});
