import fc from 'fast-check';
import { expect, test } from 'vitest';
import { disagreement } from '../../../scripts/measure/conformance';
import { readAddress } from '../../../src/url/address';
import { anatomy } from '../../../src/url/anatomy';
import { splitUrl } from '../../../src/url/parts';
import { explainResolution } from '../../../src/url/resolution';
import { bases, RUNS, urlLike } from './generated';

const spell = (text, context = null) =>
  splitUrl(text, context)
    .map(({ kind, start, end }) => (kind === 'delimiter' ? '' : `${kind}=`) + text.slice(start, end))
    .join(' ');

test.each([
  [
    'HTTPS://me:pw@Example.com:8443/a/b;v=2?q=1#top',
    'scheme=HTTPS :// username=me : password=pw @ host=Example.com : port=8443 path=/a/b ; params=v=2 ? query=q=1 # fragment=top',
  ],
  ['https://good.example\\@evil.example/', 'scheme=https :// host=good.example path=\\@evil.example/'],
  ['ssh://good.example\\@evil.example/', 'scheme=ssh :// username=good.example\\ @ host=evil.example path=/'],
  ['https://a@b:c@d@evil.example', 'scheme=https :// username=a@b : password=c@d @ host=evil.example'],
  ['https://good.example#@evil.example', 'scheme=https :// host=good.example # fragment=@evil.example'],
  ['https:evil.example', 'scheme=https : host=evil.example'],
  ['https:/\\/evil.example', 'scheme=https :/\\/ host=evil.example'],
  ['ht\ttps:/\n/ev\til.example', 'scheme=ht\ttps :/\n/ host=ev\til.example'],
  ['\thttp://[::1]:80\n', 'ignored=\t scheme=http :// host=[::1] : port=80 ignored=\n'],
  ['file:///C:/a.txt', 'scheme=file :// path=/C:/a.txt'],
  ['file://server/share', 'scheme=file :// host=server path=/share'],
  ['blob:https://example.com/id', 'scheme=blob : path=https://example.com/id'],
  ['mailto:a@example.com?subject=x', 'scheme=mailto : path=a@example.com ? query=subject=x'],
  ['data:text/plain;base64,QQ==', 'scheme=data : path=text/plain;base64,QQ=='],
  ['tel:+1555;ext=2', 'scheme=tel : path=+1555 ; params=ext=2'],
  ['urn:isbn:0451450523', 'scheme=urn : path=isbn:0451450523'],
])('%j is split where the browser splits it', (text, parts) => {
  expect(spell(text)).toBe(parts);
});

test('spans count UTF-16 units', () => {
  expect(splitUrl('/😀?a')).toEqual([
    { kind: 'path', start: 0, end: 3 },
    { kind: 'delimiter', start: 3, end: 4 },
    { kind: 'query', start: 4, end: 5 },
  ]);
});

test('a scheme without slashes starts a path only under a base of that scheme', () => {
  expect(spell('https:a.example', { baseScheme: 'https' })).toBe('scheme=https : path=a.example');
  expect(spell('https:a.example', { baseScheme: 'http' })).toBe('scheme=https : host=a.example');
});

test('the parts of any text, valid or not, cover it once', () => {
  fc.assert(
    fc.property(urlLike, bases, (text, base) => {
      const { parts } = anatomy(readAddress(text, base ? new URL(base) : null));
      expect(parts.map(({ start, end }) => text.slice(start, end)).join('')).toBe(text);
    }),
    RUNS,
  );
});

test('the host part is the host that the platform resolves', () => {
  fc.assert(
    fc.property(urlLike, bases, (text, base) => {
      const url = URL.parse(text, base);
      fc.pre(url !== null);
      expect(disagreement(text, base, url)).toBeNull();
    }),
    RUNS,
  );
});

test('resolving any text ends at the platform’s result, or names a problem', () => {
  fc.assert(
    fc.property(urlLike, bases.filter(Boolean), (text, base) => {
      expect(explainResolution(text, new URL(base)).result).toBe(URL.parse(text, base)?.href);
    }),
    RUNS,
  );
});
