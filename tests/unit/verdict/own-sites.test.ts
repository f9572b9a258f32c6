import { describe, expect, it } from 'vitest';
import { namesIn, readSite } from '../../../src/input/sites';
import { isWarning } from '../../../src/rules/finding';
import { createJudge } from '../../../src/verdict/judge';
import { inGateway } from '../rules/examples';
import { tables } from '../tables';

const judge = createJudge(tables);
const at = (host) => `https://${host}/`;

describe("the page's own site", () => {
  const page = 'https://webmail.harbour-joinery.com/?_task=mail';

  it.each([
    [at('harbour-joinery.com.quietmeadow.net'), 'embedded-domain', 'caution'],
    [at('harbour-joinery-com.net'), 'embedded-domain', 'caution'],
    [at('wwwharbour-joinery.com'), 'embedded-domain', 'caution'],
    [at('webmail.harbour-j0inery.com'), 'lookalike-letters', 'danger'],
    [at('webmail.harbour-jolnery.com'), 'lookalike-letters', 'caution'],
    [at('harbour-jоinery.com'), 'homograph', 'danger'],
    [inGateway(at('harbour-j0inery.com')), 'lookalike-letters', 'danger'],
    ['mailto:it@harbour-j0inery.com', 'lookalike-letters', 'danger'],
  ])('is imitated by %s, on that page alone', (href, id, level) => {
    expect(judge({ href, page }).findings[0]).toMatchObject({
      id,
      level,
      imitates: 'harbour-joinery.com',
    });
    expect(
      judge({ href, page: at('mail.example.org') }).findings.filter((finding) => 'imitates' in finding),
    ).toEqual([]);
  });

  it.each([
    ['wingtip.com', 'w1ngtip.com'],
    ['brindle-optics.com', 'brindle-optics.com-garden.net'],
    ['old-oak-joinery.co.uk', 'old-oak-joinery.co.uk.quietmeadow.net'],
    ['xn--mller-bau-q9a.de', 'müller-bau.de.quietmeadow.net'],
  ])('at %s is imitated by %s', (own, host) => {
    expect(isWarning(judge({ href: at(host), page: at(own) }).level)).toBe(true);
  });

  it.each([
    'www.harbour-joinery.com',
    'harbour-joinery.de',
    'harbour-joinery.com.au',
    'harbourjoinery.com',
    'harbour-joiners.com',
    'harbour-joinery-shop.com',
    'harbour-joinery.quietmeadow.net',
    'harbour-joinery.com.s3.amazonaws.com',
    'harbour-joinery-com.netlify.app',
    'www-harbour-joinery-com.quietmeadow.net',
    'harbour-joinery.com.gutenberg.org',
  ])('may well have the sister site or service %s', (host) => {
    expect(isWarning(judge({ href: at(host), page }).level)).toBe(false);
  });

  it('may have its name with everyday accents too', () => {
    expect(judge({ href: at('müller-optik.com'), page: at('muller-optik.com') }).level).toBe('note');
  });

  it('is not imitated by the site that it imitates itself', () => {
    expect(judge({ href: at('harbour-joinery.com'), page: at('harbour-j0inery.com') }).level).toBe('none');
  });
});

describe('protected sites', () => {
  const sites = ['northwind-traders.com', 'wingtip.com', 'fabrikam.com'];
  const protecting = createJudge(tables, { protectedSites: sites });

  it.each([
    ['northwindtraders.com', 'northwind-traders.com'],
    ['wingtlp.com', 'wingtip.com'],
    ['wingtip.co', 'wingtip.com'],
    ['myfabrikam.com', 'fabrikam.com'],
    ['fabrikam.co', 'fabrikam.com'],
    ['fabrikam-payroll.com', 'fabrikam.com'],
    ['fabirkam-benefits.com', 'fabrikam.com'],
    ['fabrikam.quietmeadow.net', 'fabrikam.com'],
  ])('are imitated by %s', (host, imitates) => {
    expect(protecting({ href: at(host) }).findings[0]).toMatchObject({ level: 'caution', imitates });
  });

  it.each([
    'wingtip-shoes.com',
    'fabrikam.zendesk.com',
    'northwind-traders.okta.com',
    'fabrikam.github.io',
    'fabrikant.com',
  ])('leave %s alone', (host) => {
    expect(protecting({ href: at(host) }).level).toBe('none');
  });

  it('reserve no name if they were only learnt, or are a tenant', () => {
    const link = { href: at('fabrikam-garden-party.de') };
    const levels = [
      { protectedSites: sites },
      { learntSites: sites },
      { protectedSites: ['fabrikam.sharepoint.com'] },
    ].map((own) => createJudge(tables, own)(link).level);
    expect(levels).toEqual(['caution', 'none', 'none']);
  });

  it.each([
    [inGateway('https://www.fabrikam.com/a'), { entry: 'fabrikam.com' }],
    ['https://urldefense.com/v3/__https://www.fabrikam.com/a__;!!Ab!cd$', { entry: 'fabrikam.com' }],
    [
      'https://linkprotect.cudasvc.com/url?a=https%3a%2f%2ffabrikam.com&c=E,1,ab,,&typo=1',
      { entry: 'fabrikam.com' },
    ],
    [inGateway(''), { problem: 'hidden' }],
    ['https://bit.ly/fabrikam', { problem: 'hidden' }],
    [inGateway(at('netf1ix.com')), { problem: 'warns' }],
  ])('are read from where the pasted link %s ends', (typed, read) => {
    expect(namesIn(typed).map((name) => readSite(name, 'protected', judge))).toEqual([read]);
  });
});

it.each([
  [
    'https://a.example/x,https://b.example/y;c.example',
    ['https://a.example/x', 'https://b.example/y', 'c.example'],
  ],
  ['https://a.example,localhost;b.example,', ['https://a.example', 'localhost', 'b.example']],
  ['https://a.example/x;v=2, b.example', ['https://a.example/x;v=2', 'b.example']],
])('parts the list %s between its names, and not within a path', (list, names) => {
  expect(namesIn(list)).toEqual(names);
});
