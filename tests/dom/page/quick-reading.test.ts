import fc from 'fast-check';
import { expect, test } from 'vitest';
import { leavingBy } from '../../../src/page/quick-reading';

function link(href) {
  const element = document.createElement('a');
  element.setAttribute('href', href);
  return element;
}
const isPicked = (href) => link(href).matches(leavingBy('href'));

test('the selector passes over no address that the browser takes to another host', () => {
  const pieces = [...'/\\\t\n\r :#?@.', '\x01', 'http:', 'https:', 'HTTPS', 'evil.example', location.origin];
  const hrefs = fc
    .sample(fc.array(fc.constantFrom(...pieces), { maxLength: 6 }), { seed: 3, numRuns: 30_000 })
    .map((parts) => parts.join(''));
  const leaving = hrefs.filter(
    (href) => (URL.parse(href, document.baseURI)?.host ?? location.host) !== location.host,
  );
  expect(leaving.length).toBeGreaterThan(1000);
  expect(leaving.filter((href) => !isPicked(href)).slice(0, 5)).toEqual([]);
});

test.each([
  '/out?to=aHR0cHM6Ly9ldmlsLmV4YW1wbGU',
  '#to=//3325256713',
  'mailto:a@b.example',
  'javascript:go()',
])('it picks %s', (href) => expect(isPicked(href)).toBe(true));

test.each(['/wiki/File:Map.svg', '#cite_note-12', 'story.html#top', `${location.origin}/help`])(
  'it passes over %s',
  (href) => expect(isPicked(href)).toBe(false),
);
