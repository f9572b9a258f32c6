import { describe, expect, it } from 'vitest';
import { loadLocale } from '../../../scripts/locale';
import { isWarning } from '../../../src/rules/finding';
import { pageOfFrame } from '../../../src/verdict/frame';
import { createJudge } from '../../../src/verdict/judge';
import { printable } from '../../../src/verdict/printable';
import { sentencesFor } from '../../../src/verdict/sentences';
import { INBOX, inGateway, linkOf, STRANGER } from '../rules/examples';
import { tables } from '../tables';

const english = await loadLocale('en');
const judge = createJudge(tables);
const warns = (example, by = judge) => isWarning(by(linkOf(example)).level);
const LOOKALIKE = 'https://netf1ix.com/';
const escaped = encodeURIComponent;
const viaGoogle = (href) => `https://www.google.com/url?q=${escaped(href)}`;

describe('resolution', () => {
  it.each([
    ['b.html', undefined, 'https://a.example/x/b.html'],
    ['../../../b', undefined, 'https://a.example/b'],
    ['https:b.example', undefined, 'https://a.example/x/b.example'],
    ['/é', undefined, 'https://a.example/%C3%A9'],
    ['b', 'https://a.example/y/', 'https://a.example/y/b'],
  ])('resolves %s against the base %s without a warning', (href, base, url) => {
    const { address, level } = judge({ href, base, page: 'https://a.example/x/i.html' });
    expect([address.url.href, level]).toEqual([url, 'none']);
  });

  it('judges the host that a base supplies', () => {
    expect(judge(linkOf({ href: 'login', base: LOOKALIKE })).level).toBe('danger');
  });

  it.each([
    ['https://www.bakery.co.uk/', 'bakery.co.uk'],
    ['https://jane.github.io/', 'jane.github.io'],
    ['http://0xC6336409/', '198.51.100.9'],
    ['https://netflix.com-.quiet.example/', 'quiet.example'],
  ])('names the site of %s', (href, site) => {
    expect(printable({ href }, judge({ href })).site).toBe(site);
  });

  it('splits a query before decoding it', () => {
    const link = { href: 'https://a.example/?k=1%262&k=3+4' };
    expect(printable(link, judge(link)).query).toEqual([
      ['k', '1&2'],
      ['k', '3 4'],
    ]);
  });
});

describe('wrappers', () => {
  it('unwraps, judges the last hop and compares it with the text', () => {
    const { findings, hops } = judge(linkOf({ href: inGateway(viaGoogle(STRANGER)), text: 'netflix.com' }));
    expect(hops).toHaveLength(3);
    expect(sentencesFor(findings[0], english).headline).toBe('This is not Netflix. It may be a scam.');
  });

  it('follows ten wrappers, and cautions at the eleventh with the hops so far', () => {
    expect(judge({ href: inGateway(LOOKALIKE, 10) }).level).toBe('danger');
    const { level, hops } = judge({ href: inGateway(STRANGER, 11) });
    expect([level, hops.length]).toEqual(['caution', 11]);
  });

  it.each([
    (host) => `https://urldefense.com/v2/url?u=https-3A__${host}_&d=a`,
    (host) => `https://urldefense.us/v3/__https://${host}/__;!!a$`,
    (host) => `https://linkprotect.cudasvc.com/url?a=https://${host}/`,
    (host) => `https://${host}.mcas.ms/`,
    (host) => `https://a.r.eu-west-1.awstrack.me/L0/https:%2F%2F${host}%2F/1/a`,
  ])('passes on the verdict of the destination, in gateway or mailer %#', (wrap) => {
    expect([warns(wrap('netf1ix.com')), warns(wrap('bakery.example'))]).toEqual([true, false]);
  });

  it('takes the worst of several destinations, in either order', () => {
    const honest = 'https://www.wikipedia.org/';
    expect(judge({ href: `${viaGoogle(honest)}&url=${LOOKALIKE}` }).level).toBe('danger');
    expect(judge({ href: `${viaGoogle(LOOKALIKE)}&q=${honest}` }).level).toBe('danger');
    expect(warns(`${viaGoogle(honest)}&url=https://netflix.com/`)).toBe(false);
  });

  it('judges the outer hop too', () => {
    expect(warns(inGateway('https://netflix.com/').replace('//', '//mybank.com@'))).toBe(true);
  });

  it('does not unwrap a host that only imitates a wrapper', () => {
    const { hops, site } = judge({
      href: 'https://urldefense.com.quiet.example/v1/url?u=https://netflix.com/',
    });
    expect([hops.length, site.id]).toEqual([1, 'quiet.example']);
  });

  it.each([
    [viaGoogle(STRANGER), 'docs.google.com'],
    [`https://www.bing.com/ck/a?u=a1${btoa(STRANGER)}`, 'www.bing.com'],
    [`https://l.facebook.com/l.php?u=${STRANGER}`, 'www.messenger.com'],
    [`https://l.messenger.com/l.php?u=${STRANGER}`, 'www.facebook.com'],
    [`https://l.instagram.com/?u=${STRANGER}`, 'www.instagram.com'],
    [`https://www.youtube.com/redirect?q=${STRANGER}`, 'm.youtube.com'],
    [`https://duckduckgo.com/l/?uddg=${STRANGER}`, 'html.duckduckgo.com'],
    [`https://out.reddit.com/a?url=${STRANGER}`, 'old.reddit.com'],
    [`https://steamcommunity.com/linkfilter/?u=${STRANGER}`, 'store.steampowered.com'],
    [`https://www.linkedin.com/redir/redirect?url=${STRANGER}`, 'www.linkedin.com'],
    [`https://slack-redir.net/link?url=${STRANGER}`, 'app.slack.com'],
    [`https://vk.com/away.php?to=${STRANGER}`, 'm.vk.com'],
    [`https://deref-gmx.net/mail/?redirectUrl=${STRANGER}`, 'navigator.gmx.net'],
    [`https://deref-web.de/mail/?redirectUrl=${STRANGER}`, 'navigator.web.de'],
    ['https://quiet--harbour-example.translate.goog/', 'translate.google.com'],
    ['https://a.cdn.ampproject.org/c/s/quiet-harbour.example/', 'www.google.com'],
  ])('warns of %s in a message, but not on %s', (href, host) => {
    expect([warns(href), warns({ href, page: `https://${host}/` })]).toEqual([true, false]);
  });
});

describe('carried addresses', () => {
  it.each([
    (url) => `https://id.example/authorize?redirect_uri=${escaped(url)}`,
    (url) => `https://www.facebook.com/sharer/sharer.php?u=${escaped(escaped(url))}`,
    (url) => `https://web.archive.org/web/2011/${url}`,
    (url) => `https://search.example/?q=${btoa(url)}`,
  ])('takes the level of what is carried, in form %#', (carry) => {
    expect([STRANGER, LOOKALIKE].map((url) => judge(linkOf(carry(url))).level)).toEqual(['note', 'danger']);
  });
});

describe('padding', () => {
  const pad = (text) => text.repeat(2 ** 21 + 1);
  it.each([
    ['the path', { href: LOOKALIKE + pad('a') }],
    ['white space in front', { href: pad(' ') + LOOKALIKE }],
    ['the userinfo', { href: `https://${pad('a')}@netf1ix.com/` }],
    ['tabs in the host', { href: `https://net${pad('\t')}f1ix.com/` }],
    ['a wrapper', { href: `https://www.google.com/url?x=${pad('a')}&q=${LOOKALIKE}` }],
    [
      'honest carried addresses',
      { href: `${STRANGER}?${'a=https://b.example/&'.repeat(500)}z=${LOOKALIKE}` },
    ],
    ['invisible text', { href: STRANGER, text: `${'\u200b'.repeat(5000)}netflix.com` }],
    ['blank text', { href: STRANGER, text: `${' '.repeat(5000)}netflix.com` }],
  ])('keeps the warning when padded with %s', (_, link) => {
    expect(warns(link)).toBe(true);
  });
});

describe('the page', () => {
  it('gets one warning if it is deceptive, and its links within the site none', () => {
    const { findings } = judge({ href: LOOKALIKE, role: 'page' });
    expect(sentencesFor(findings[0], english, true).headline).toBe('This is not Netflix. It may be a scam.');
    expect(warns({ href: '/help', page: LOOKALIKE })).toBe(false);
  });

  it('excuses no false text', () => {
    expect(warns({ href: '/help', text: 'netflix.com', page: LOOKALIKE })).toBe(true);
  });

  it('looks up no more carried hosts than it judges, and first those that the page does not carry', () => {
    const carrying = (count) =>
      Array.from({ length: count }, (_, at) => `u=https://to${at}.example/`).join('&');
    const page = `${STRANGER}?${carrying(500)}`;
    const { hops, level } = judge({ href: `${page}&u=${LOOKALIKE}`, page });
    expect([hops[0].carried.length, level]).toEqual([100, 'danger']);
  });

  it('may repeat what its own address carries in its own links, but not in links to other sites', () => {
    const page = `https://search.example/?q=${LOOKALIKE}`;
    const hrefs = [`${page}&page=2`, `${STRANGER}?to=${LOOKALIKE}`];
    expect(hrefs.map((href) => warns({ href, page }))).toEqual([false, true]);
  });

  it('forwards nowhere once it has loaded', () => {
    expect(warns({ href: `https://search.example/?q=${LOOKALIKE}`, role: 'page' })).toBe(false);
  });

  it('is the tab for a frame that is blank or deceptive', () => {
    const pages = ['about:blank', LOOKALIKE, STRANGER].map((frame) => pageOfFrame(frame, INBOX, judge));
    expect(pages).toEqual([INBOX, INBOX, STRANGER]);
  });
});

describe('own sites', () => {
  const protecting = createJudge(tables, { protectedSites: ['velmorabank.com'] });
  it.each([
    'vеlmorabank.com',
    've1morabank.com',
    'velmroabank.com',
    'velmorabank.com.quiet.example',
    'velmorabank-login.example',
    'velmorabank.zone',
  ])('warns of %s once the site is protected', (host) => {
    const href = `https://${host}/`;
    expect(protecting({ href }).findings[0]).toMatchObject({ imitates: 'velmorabank.com' });
    expect(judge({ href }).findings.filter((finding) => 'imitates' in finding)).toEqual([]);
  });

  it.each([
    ['acme.com', 'acrne.com'],
    ['acme.com', 'acme-login.com'],
    ['qv.cz', 'login.qv.cz.quiet-harbour.example'],
    ['quillfeather.sharepoint.com', 'qui11feather.sharepoint.com'],
    ['quillfeather.sharepoint.com', 'quilfeather.sharepoint.com'],
    ['quillfeather.sharepoint.com', 'quillfeather-login.com'],
  ])('with %s protected, warns of %s', (site, host) => {
    const { level, findings } = createJudge(tables, { protectedSites: [site] })({ href: `https://${host}/` });
    expect([isWarning(level), findings[0].imitates]).toEqual([true, site]);
  });

  it.each([
    ['acme.com', 'acme-plumbing.com'],
    ['quillfeather.sharepoint.com', 'quillfeather.sharepoint.com'],
    ['quillfeather.sharepoint.com', 'quillfeather-my.sharepoint.com'],
  ])('with %s protected, leaves %s alone', (site, host) => {
    expect(warns(`https://${host}/`, createJudge(tables, { protectedSites: [site] }))).toBe(false);
  });

  it("doesn't take a protected site's own accents for a disguise", () => {
    const by = createJudge(tables, { protectedSites: ['xn--mller-bau-q9a.de'] });
    expect(by({ href: 'https://müller-bau.com/' }).findings[0]).toMatchObject({
      id: 'misspelling',
      variant: 'hyphens',
      imitates: 'müller-bau.de',
    });
  });

  it('keeps trusting a tenant of a host that the tables no longer list', () => {
    const link = { href: 'https://www.jane.narod.ru/', text: 'www.wellsfargo.com' };
    const trustedBy = (site) => !warns(link, createJudge(tables, { trustedSites: [site] }));
    expect(['jane.narod.ru', 'john.narod.ru'].map(trustedBy)).toEqual([true, false]);
  });

  it('leaves a protected site alone, and treats text that names it as a brand', () => {
    expect(warns('https://login.velmorabank.com/', protecting)).toBe(false);
    expect(protecting({ href: STRANGER, text: 'velmorabank.com' }).level).toBe('danger');
  });

  const trusting = createJudge(tables, { trustedSites: ['netf1ix.com', 'google.com'] });
  it('trusts exactly the registrable domain', () => {
    const hosts = ['netf1ix.com', 'www.netf1ix.com', 'netf1ix.net', 'netf1ix.com.quiet.example'];
    expect(hosts.map((host) => warns(`https://${host}/`, trusting))).toEqual([false, false, true, true]);
  });

  it.each([viaGoogle('https://paypa1.com/'), viaGoogle(STRANGER), `${LOOKALIKE}?to=https://paypa1.com/`])(
    'does not pass trust on through %s',
    (href) => {
      expect(warns(href, trusting)).toBe(true);
    },
  );
});

describe('passwords', () => {
  const url = 'https://root:tulip77@db.example/';
  it.each([
    { href: url },
    { href: 'https://root:tulip77.com@db.example/' },
    { href: 'https://netflix.com:tulip77@db.example/' },
    { href: inGateway(url) },
    { href: `${STRANGER}?to=${escaped(url)}` },
    { href: STRANGER, text: url },
    { href: STRANGER, text: 'https://root:tulip77.com@db.example/' },
  ])('keeps the password of %j out of findings, sentences and the report', (link) => {
    const verdict = judge(link);
    const sentences = verdict.findings.map((finding) => sentencesFor(finding, english));
    expect(isWarning(verdict.level)).toBe(true);
    expect(JSON.stringify([printable(link, verdict), sentences])).not.toContain('tulip77');
  });
});
