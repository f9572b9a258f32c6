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

it("takes no warning away for anything added to a little-known host's path or query", () => {
  fc.assert(
    fc.property(warning, segments, segments, query, ({ host, path, text }, before, after, added) => {
      const levelAt = (href) => judge({ href, text, page: INBOX }).level;
      expect(isWarning(levelAt(`https://${host}${path}`))).toBe(true);
      expect(isWarning(levelAt(`https://${host}${before}${path}${after}?${added}`))).toBe(true);
    }),
    { seed: 10, numRuns: 5000 },
  );
});
