import * as v from 'valibot';
import { expect, test } from 'vitest';
import {
  applyChange,
  ChangeSchema,
  DEFAULT_SETTINGS,
  MOST_SITES,
  readImport,
  readStored,
} from '../../../src/platform/settings';

// People have this on disk, so every later version must open it whole.
const VERSION_1 = {
  version: 1,
  protectedSites: ['bank.example', 'xn--bcher-kva.example'],
  trustedSites: ['192.0.2.1', '2001:db8::1'],
  pausedSites: ['localhost'],
  hoverCard: 'all',
  clickGuard: false,
  learnFromHistory: true,
  historyOffered: true,
};
const OPENED = { ...VERSION_1, guardCautions: false, trustedLinks: [], pausedLinks: [], showsEnd: true };
const file = (changes = {}) => JSON.stringify({ ...VERSION_1, ...changes }, null, 2);
const add = (...sites) => ({ kind: 'add', list: 'trustedSites', sites });

test('format version 1 opens whole, from storage and from a file saved on Windows', () => {
  expect(readStored(VERSION_1)).toEqual(OPENED);
  expect(readImport(`\ufeff${file().replaceAll('\n', '\r\n')}`)).toEqual({ settings: OPENED });
});

test('version 1 with its optional fields opens whole too', () => {
  const stored = {
    ...VERSION_1,
    guardCautions: true,
    showsEnd: false,
    pausedLinks: ['sites.google.com/view/club'],
    trustedLinks: ['bit.ly/abc', 'sites.google.com/view/club'],
  };
  expect(readStored(stored)).toEqual(stored);
  expect(readImport(JSON.stringify(stored))).toEqual({ settings: stored });
});

test('by default only warnings get a card, the guard is on and history is not read', () => {
  expect(readStored(undefined)).toMatchObject({
    hoverCard: 'warnings',
    clickGuard: true,
    learnFromHistory: false,
  });
});

test('damage in storage costs only the damaged values', () => {
  expect(readStored({ ...VERSION_1, hoverCard: 7, pausedSites: [null, 'localhost', 'a b'] })).toEqual({
    ...OPENED,
    hoverCard: 'warnings',
  });
});

test('changes from two pages both hold, and each can be undone', () => {
  const changes = [
    add('a.example'),
    { kind: 'set', preferences: { clickGuard: false } },
    add('b.example', 'a.example'),
    { ...add('b.example'), kind: 'remove' },
  ];
  expect(changes.reduce(applyChange, DEFAULT_SETTINGS)).toEqual({
    ...DEFAULT_SETTINGS,
    trustedSites: ['a.example'],
    clickGuard: false,
  });
});

test('an import takes no site away', () => {
  const next = applyChange(
    { ...DEFAULT_SETTINGS, pausedSites: ['a.example'] },
    { kind: 'import', settings: OPENED },
  );
  expect(next).toMatchObject({ pausedSites: ['a.example', 'localhost'], hoverCard: 'all' });
});

test('a full list, or a URL in place of a site, is refused', () => {
  const trustedSites = Array.from({ length: MOST_SITES }, (_, at) => `s${at}.example`);
  expect(applyChange({ ...DEFAULT_SETTINGS, trustedSites }, add('a.example'))).toBeNull();
  expect(v.is(ChangeSchema, add('https://a.example/'))).toBe(false);
});

test.each([
  ['is cut short', file().slice(0, -5), { problem: 'not-json' }],
  ['is other JSON', '[1]', { problem: 'not-settings' }],
  ['is from a later version', file({ version: 2 }), { problem: 'newer', value: '2' }],
  ['lacks a field', file({ clickGuard: undefined }), { problem: 'missing', field: 'clickGuard' }],
  [
    'has a bad site',
    file({ trustedSites: ['a b'] }),
    { problem: 'bad-value', field: 'trustedSites', value: '"a b"' },
  ],
  [
    'is nested without end',
    file().replace('"all"', '['.repeat(1e5) + ']'.repeat(1e5)),
    { problem: 'bad-value', field: 'hoverCard' },
  ],
])('a file that %s is refused with the reason', (_, text, refusal) => {
  expect(readImport(text)).toMatchObject(refusal);
});
