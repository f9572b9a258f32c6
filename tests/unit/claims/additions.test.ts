import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isWarning } from '../../../src/rules/finding';
import { createJudge } from '../../../src/verdict/judge';
import { INBOX } from '../rules/examples';
import { tables } from '../tables';

const judge = createJudge(tables);

/** Links to little-known hosts that warn, for each kind of reason. */
const warning = fc.constantFrom(
  ...[
    'wellsfargo.com',
    'www.netflix.com',
    'bakery.example',
    'https://bakery.example/shop',
    'Log in to Netflix',
    'Go to netflix.com',
  ].flatMap((text) =>
    ['quiet-harbour.example', 'mail.quiet-harbour.example', 'quiet-harbour.pages.dev'].map((host) => ({
      host,
      path: '',
      text,
    })),
  ),
  { host: 'netf1ix.com', path: '' },
  { host: 'receipt.zip', path: '' },
  { host: 'quiet-harbour.example', path: '/netflix.com' },
  { host: 'quiet-harbour.example', path: '/netflix/login' },
  { host: 'quiet-harbour.example', path: '/scan.pdf.exe' },
);

/** What would look like an excuse: a tracker's path, the named address, a wrapper's parameters. */
const piece = fc.oneof(
  fc.constantFrom(
    ...'click ls e3t CL0 track url tag review slink oauth web/2011 bakery.example bakery netflix.com wellsfargo.com'.split(
      ' ',
    ),
    ...['https://bakery.example/shop', 'https://www.netflix.com/', 'https://wellsfargo.com/'].flatMap(
      (url) => [url, encodeURIComponent(url), btoa(url)],
    ),
    'a'.repeat(300),
  ),
  fc.stringMatching(/^[\w%~=-]{1,30}$/),
);
const segments = fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.map((one) => `/${one}`).join(''));
const query = fc
  .array(fc.tuple(fc.constantFrom('u', 'upn', 'url', 'q', 'next'), piece), { maxLength: 4 })
  .map((pairs) => pairs.map((pair) => pair.join('=')).join('&'));

it("gives no less than a shortener gets, whatever is added to a little-known host's path or query", () => {
  fc.assert(
    fc.property(warning, segments, segments, query, ({ host, path, text }, before, after, added) => {
      const levelAt = (href) => judge({ href, text, page: INBOX }).level;
      expect(isWarning(levelAt(`https://${host}${path}`))).toBe(true);
      if (!text || isWarning(levelAt('https://tinyurl.com/a')))
        expect(isWarning(levelAt(`https://${host}${before}${path}${after}?${added}`))).toBe(true);
      else expect(levelAt(`https://${host}${before}${path}${after}?${added}`)).not.toBe('none');
    }),
    { seed: 10, numRuns: 5000 },
  );
});

const falseAddress = fc.constantFrom(
  ...[
    'wellsfargo.com',
    'www.netflix.com',
    'netflix.com/account',
    'www.bakery.example',
    'https://bakery.example',
    'https://www.wellsfargo.com/login',
  ],
);
/** Characters that take no room, in runs that go past the limit on a text's length. */
const padding = fc
  .tuple(
    fc.constantFrom('\u0323', '\u20dd', ' \u0301', '\u200b', '\u2060', '\ufff9', '\u0001', '\u00a0', ' '),
    fc.constantFrom(0, 1, 3000),
  )
  .map(([character, count]) => character.repeat(count));
const signInFront = fc.constantFrom('', '🔒', '→ ', '(', '"', '[');
const signBehind = fc.constantFrom(
  '',
  '™',
  '®',
  '℠',
  '²',
  '₁',
  '½',
  'ᵀᴹ',
  '()',
  ')',
  '.',
  '!',
  '*',
  '†',
  ' ↗',
);
const secondAddress = fc.constantFrom(
  '',
  ' https://quiet-harbour.example',
  ' quiet-harbour.example',
  ' (https://quiet-harbour.example/a)',
  ' www.gutenberg.org',
);

it('takes no warning away for padding, signs or a second address added to a false text', () => {
  const text = fc.tuple(padding, signInFront, falseAddress, signBehind, secondAddress, padding);
  fc.assert(
    fc.property(text, (pieces) => {
      const { level } = judge({ href: 'https://quiet-harbour.example/', text: pieces.join(''), page: INBOX });
      expect(isWarning(level)).toBe(true);
    }),
    { seed: 10, numRuns: 5000 },
  );
});

const inFrontOfUrl = fc.array(
  fc.constantFrom(
    'http:/x/',
    'https://a.example:99999/',
    'http:///',
    'https://[/',
    `${btoa('https://b.example/')}/`,
  ),
  { maxLength: 3 },
);

it('takes no warning away for anything in front of a carried URL', () => {
  const front = fc.oneof(
    fc
      .tuple(fc.constantFrom('/r/', '/r?u=http:/x/'), inFrontOfUrl)
      .map(([start, broken]) => start + broken.join('')),
    fc.stringMatching(/^(?:\+|%20|%09|%2B){0,4}$/).map((spaces) => `/r?u=${spaces}`),
  );
  fc.assert(
    fc.property(front, (added) => {
      expect(
        judge({ href: `https://shop.example${added}https://netflix.com.quiet-harbour.example/` }).level,
      ).toBe('danger');
    }),
    { seed: 10, numRuns: 500 },
  );
});
