import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadLocale } from '../../../scripts/locale';
import { HOP_RULES, HOST_RULES, LINK_RULES, PAGE_RULES, SCORE_RULES } from '../../../src/rules';
import { createJudge } from '../../../src/verdict/judge';
import { sentencesFor } from '../../../src/verdict/sentences';
import { EXAMPLES, linkOf, STRANGER } from './examples';
import { tables } from '../tables';

const judge = createJudge(tables, {
  blockedSites: ['blocked.example', 'forms.office.com', 'sites.google.com/view/bad'],
});
const english = await loadLocale('en');
const read = (path) => readFileSync(path, 'utf8');

const RULES = readdirSync('src/rules', { recursive: true, encoding: 'utf8' })
  .map((path) => /^(\w+)[/\\]([\w-]+)\.ts$/.exec(path))
  .filter(Boolean)
  .map(([, , id]) => ({ id }));
const REGISTERED = [HOST_RULES, SCORE_RULES, HOP_RULES, LINK_RULES, PAGE_RULES]
  .flat(2)
  .map((rule) => rule.name);

const titled = (example) => [JSON.stringify(example).slice(0, 110), linkOf(example)];

it('has examples for exactly the rules that exist', () => {
  expect(Object.keys(EXAMPLES).sort()).toEqual(RULES.map(({ id }) => id).sort());
});

describe.each(RULES)('$id', ({ id }) => {
  const { honest = [], ...found } = EXAMPLES[id] ?? {};

  it('is registered, documented, and has a deceptive and an honest example', () => {
    const name = id.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    // Some are applied where they are met, so only the union of findings lists them.
    if (!REGISTERED.includes(name)) expect(read('src/rules/index.ts')).toContain(`typeof ${name}`);
    expect(read('docs/findings.md')).toMatch(new RegExp(`^\\| \`${id}\` `, 'm'));
    expect(Object.values(found).flat()).not.toHaveLength(0);
    expect(honest).not.toHaveLength(0);
  });

  for (const [level, examples] of Object.entries(found)) {
    it.each(examples.map(titled))(`is a ${level}, put into words, for %s`, (_, link) => {
      const finding = judge(link).findings.find((candidate) => candidate.id === id);
      expect(finding).toMatchObject({ level });
      const { headline, detail, advice } = sentencesFor(finding, english);
      expect(advice === '').toBe(level === 'note');
      expect(`${headline} ${detail} ${advice}`).not.toMatch(/undefined|""|[{}]/);
    });
  }

  it.each(honest.map(titled))('leaves %s alone', (_, link) => {
    const { level, findings } = judge(link);
    expect(findings.map((finding) => finding.id)).not.toContain(id);
    expect(['none', 'note']).toContain(level);
  });
});

it.each([
  ['homograph', 'script accent all'],
  ['embedded-domain', 'prefix inside'],
  ['misspelling', 'swap omission insertion substitution several split'],
  ['userinfo-host', 'default password'],
  ['obfuscated-ip', 'decimal hex octal short mixed escaped full-width mapped'],
  ['plain-ip', 'default local'],
  ['misread-host', 'backslash escapes dots hidden'],
  ['hidden-destination', 'shortener tracker gateway'],
  ['invalid', 'empty no-base opaque-base no-host bad-host bad-port bad-ip'],
])('has a sentence for every variant of %s', (id, variants) => {
  const [example] = Object.values(EXAMPLES[id])[0];
  const finding = judge(linkOf(example)).findings.find((candidate) => candidate.id === id);
  for (const variant of variants.split(' '))
    expect(sentencesFor({ imitates: 'a.example', ...finding, variant }, english).detail).toMatch(/\.$/);
});

it('spells the imitated name as its domain does', () => {
  expect(sentencesFor(judge({ href: 'https://faceboook.example/' }).findings[0], english).detail).toContain(
    '"facebook"',
  );
});

it.each([
  ['mybank.org%2equiet.example', 'escapes'],
  ['mybank.org。quiet.example', 'dots'],
  ['mybank.org\t.quiet.example', 'hidden'],
])('says why %j is misread: %s', (host, variant) => {
  expect(judge({ href: `https://${host}/` }).findings[0]).toMatchObject({ id: 'misread-host', variant });
});

it.each([
  ['Mail.Read', 'mail'],
  ['Files.Read', 'files'],
  ['Mail.Read+Files.Read', 'both'],
  ['.default', 'unstated'],
])('says what a consent request for %s gives away: %s', (scope, variant) => {
  const href = `https://login.microsoftonline.com/common/oauth2/v2.0/authorize?scope=${scope}&redirect_uri=${STRANGER}`;
  expect(judge({ href }).findings[0]).toMatchObject({ id: 'consent-request', variant });
});

it.each([
  ['netflix/login', { variant: 'lure', imitates: 'netflix.com' }],
  ['amazon.co.jp/', { variant: 'domain', imitates: 'amazon.co.jp' }],
])('says what the path %s imitates', (path, finding) => {
  expect(judge({ href: STRANGER + path }).findings[0]).toMatchObject({ id: 'brand-in-path', ...finding });
});

it.each([
  ['netflіx.com', { variant: 'script', script: 'Cyrillic', position: 6 }],
  ['amazòn.com', { variant: 'accent', character: 'ò', position: 5 }],
  ['раураӏ.com', { variant: 'all', script: 'Cyrillic' }],
  ['netflix.com.quiet-harbour.example', { variant: 'prefix' }],
  ['netflix-com.example', { variant: 'inside' }],
  ['netlfix.com', { variant: 'swap' }],
  ['microsofft.com', { variant: 'insertion', typed: 'f' }],
  ['net-flix.com', { variant: 'split' }],
])('says what gives %s away', (host, finding) => {
  expect(judge({ href: `https://${host}/` }).findings[0]).toMatchObject(finding);
});
