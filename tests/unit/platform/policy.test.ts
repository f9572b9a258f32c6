import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { settingsInForce } from '../../../src/platform/in-force';
import { NO_POLICY, readPolicy } from '../../../src/platform/policy';
import { DEFAULT_SETTINGS } from '../../../src/platform/settings';
import { tables } from '../tables';

const read = (managed) => readPolicy(managed, tables);

test("Chrome's schema and the docs have every policy, and no other", () => {
  const { properties } = JSON.parse(readFileSync('assets/public/policy-schema.json', 'utf8'));
  const names = Object.keys(NO_POLICY);
  expect(Object.keys(properties)).toEqual(names);
  expect(readFileSync('docs/policy.md', 'utf8').match(/(?<=^\| `)\w+/gm)).toEqual(names);
});

test('localhost can be trusted', () =>
  expect(read({ trustedSites: ['localhost'] })).toMatchObject({ trustedSites: ['localhost'], problems: [] }));

test('values are read as administrators paste them, and as the Windows registry holds them', () => {
  expect(
    read({
      protectedSites: [
        ' HTTPS://www.Quillfeather.example/login ',
        'marrowbank[.]example, bücher.example',
        '',
        'quillfeather.example',
      ],
      trustedSites: [
        '*.vendor.example',
        'https://bit.ly/abc',
        '10.1.2.3:8080/admin',
        'quillfeather.sharepoint.com',
      ],
      clickGuard: ' Caution ',
      allowTrust: 0,
      skipWelcomePage: 1,
      reportAddress: 'mailto:it+phish@quillfeather.example ',
    }),
  ).toMatchObject({
    protectedSites: ['quillfeather.example', 'marrowbank.example', 'xn--bcher-kva.example'],
    trustedSites: ['vendor.example', 'bit.ly/abc', '10.1.2.3', 'quillfeather.sharepoint.com'],
    clickGuard: 'caution',
    allowTrust: false,
    skipWelcomePage: true,
    reportAddress: 'it+phish@quillfeather.example',
    problems: [],
  });
});

test.each([
  ['allowTrust', 'no', 'not-boolean'],
  ['allowOpenAnyway', null, 'not-boolean'],
  ['clickGuard', true, 'not-strictness'],
  ['reportAddress', 'it@quillfeather.example?bcc=eve@evil.example', 'not-email'],
  ['reportAddress', 'https://quillfeather.example/report', 'not-email'],
  ['organization', 'x'.repeat(101), 'not-name'],
  ['trustedSites', 'vendor.example', 'not-list'],
  ['trustedSites', [7], 'not-a-site'],
  ['trustedSites', ['sites.google.com'], 'shared'],
  ['trustedSites', ['*.sharepoint.com'], 'shared'],
  ['trustedSites', ['192.168.1.*'], 'not-a-site'],
  ['trustedSites', ['http://192.168.1.*/'], 'not-a-site'],
  ['trustedSites', ['10.0.0.0/8'], 'not-a-site'],
  ['trustedSites', ['10.*'], 'not-a-site'],
  ['protectedSites', ['paypa1.com'], 'warns'],
  ['toString', true, 'unknown'],
])('%s of %j is named as %s and left out, and the rest applies', (key, value, kind) => {
  const { problems, ...policy } = read({ [key]: value, allowPause: false });
  expect(problems).toMatchObject([{ key, kind }]);
  expect(policy).toEqual({ ...NO_POLICY, allowPause: false, isSet: true });
});

test('a site that warns is protected if it is trusted too', () => {
  const sites = ['paypa1.com'];
  expect(read({ protectedSites: sites, trustedSites: sites })).toMatchObject({
    protectedSites: sites,
    problems: [],
  });
});

test('a list past its limit keeps its start', () => {
  const trustedSites = Array.from({ length: 5001 }, (_, at) => `site${at}.example`);
  expect(read({ trustedSites })).toMatchObject({
    trustedSites: trustedSites.slice(0, 5000),
    problems: [{ kind: 'too-many' }],
  });
});

describe("laid over a person's settings", () => {
  const own = Object.freeze({
    ...DEFAULT_SETTINGS,
    protectedSites: ['marrowbank.example', 'quillfaether.example'],
    trustedSites: ['vendor.example'],
    trustedLinks: ['bit.ly/abc'],
    pausedSites: ['forum.example'],
    clickGuard: false,
    guardCautions: true,
  });

  test.each([
    [{}, {}],
    [{ clickGuard: 'danger' }, { clickGuard: true, guardCautions: false }],
    [{ clickGuard: 'caution' }, { clickGuard: true }],
    [{ clickGuard: 'off' }, { guardCautions: false }],
    [{ allowOpenAnyway: false }, { clickGuard: true }],
    [{ allowOpenAnyway: false, clickGuard: 'off' }, { clickGuard: true }],
    [{ allowPause: false }, { pausedSites: [] }],
    [
      { protectedSites: ['quillfeather.example'] },
      { protectedSites: ['quillfeather.example', ...own.protectedSites] },
    ],
    [
      { protectedSites: ['quillfeather.example'], allowTrust: false },
      { protectedSites: ['quillfeather.example', 'marrowbank.example'], trustedSites: [], trustedLinks: [] },
    ],
  ])('%j changes only %j', (managed, changed) => {
    expect(settingsInForce(own, read(managed), tables)).toEqual({ ...own, ...changed });
  });
});
