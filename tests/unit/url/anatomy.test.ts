import { expect, test } from 'vitest';
import { hostOf, readAddress } from '../../../src/url/address';
import { anatomy } from '../../../src/url/anatomy';

const apart = (text, base?) => anatomy(readAddress(text, base ? new URL(base) : null));

test('each part is given as written and as read', () => {
  expect(apart('HTTP://m%65@0x7f.1:080/a#caf%C3%A9')).toMatchObject({
    scheme: { written: 'HTTP', read: 'http', encrypted: false, defaultPort: 80, role: 'locates' },
    username: { written: 'm%65', decoded: 'me' },
    host: { written: '0x7f.1', read: '127.0.0.1' },
    port: { written: '080' },
    fragment: { decoded: 'café' },
  });
});

test('a relative link inherits host and userinfo, which are not written', () => {
  expect(apart('x', 'https://me@example.com/')).toMatchObject({
    host: { written: undefined, read: 'example.com' },
    username: { decoded: 'me' },
  });
});

test('a URN only names, and a blob has the host of its origin', () => {
  expect(apart('urn:isbn:1')).toMatchObject({ scheme: { role: 'names' }, host: null });
  expect(hostOf(new URL('blob:https://a.example.com/id')).domain).toBe('example.com');
});

test('a path has segments, dot segments and a file name', () => {
  const { path } = apart('https://example.com/a%2Fb\\%2E./my%20list.html;v=2');
  expect(path.segments.map(({ decoded, dots }) => [decoded, dots])).toEqual([
    ['a/b', null],
    ['..', '..'],
    ['my list.html', null],
  ]);
  expect(path.fileName).toBe('my list.html');
});

test('a query is split before it is decoded, and its oddities are remarked on', () => {
  const { query } = apart('https://example.com/?a=1%262&&%61=x+y&flag&s=1;t=2');
  expect(query.map(({ name, value, remarks }) => [name.decoded, value.decoded, ...remarks])).toEqual([
    ['a', '1&2', 'repeated'],
    ['a', 'x y', 'repeated', 'plus'],
    ['flag', '', 'bare'],
    ['s', '1;t=2', 'semicolon'],
  ]);
});

test.each([
  ['example.com/a', 'https://example.com/a'],
  ['localhost:3000', 'https://localhost:3000/'],
  ['me:pw@example.com', 'https://me:pw@example.com/'],
  ['tel:12345', 'tel:12345'],
  ['192.0.2.1/a', 'https://192.0.2.1/a'],
])('with no base, %s is read as an address bar reads it', (text, href) => {
  expect(readAddress(text).url?.href).toBe(href);
});

test.each([
  [' ', 'empty'],
  ['../a', 'no-base'],
  ['index.html', 'no-base'],
  ['//example.com', 'no-base'],
  ['https://', 'no-host'],
  ['https://a b/', 'bad-host'],
  ['https://a.example:65536', 'bad-port'],
  ['https://1.2.3.256', 'bad-ip'],
  ['https://[::g]', 'bad-ip'],
])('%j is invalid for the reason %s', (text, reason) => {
  expect(readAddress(text)).toMatchObject({ url: null, reason });
});

test('a path can’t be resolved against an opaque base', () => {
  expect(readAddress('a', new URL('about:blank'))).toMatchObject({ reason: 'opaque-base' });
});
