import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { parse } from 'tldts';
import { expect, it } from 'vitest';
import { readBrandRows } from '../../../scripts/train/brand-table';
import { compileBrands } from '../../../scripts/train/compile-brands';
import { LEARNT_FILE } from '../../../scripts/train/learn-brands';
import { buildList } from '../../../scripts/train/sorted-list';
import { ownedBy } from '../../../src/knowledge/brands';
import { lookUp } from '../../../src/knowledge/sorted-list';
import { kindAt } from '../../../src/knowledge/services';
import { SERVICE_ROWS } from '../../../src/knowledge/services/table';
import { isWarning } from '../../../src/rules/finding';
import { WRAPPERS } from '../../../src/unwrap/wrappers';
import { createJudge } from '../../../src/verdict/judge';
import { tables } from '../tables';

const judge = createJudge(tables);
const BRANDS = tables.brands;
// Any name under a closed suffix stands for it.
const domains = BRANDS.flatMap(ownedBy).map((domain) => domain.replace(/^\./, 'quiet-harbour.'));
const learnt = JSON.parse(readFileSync(LEARNT_FILE, 'utf8'));
const compiled = (...lines) => compileBrands(readBrandRows(['name', ...lines].join('\r\n')), learnt, tables);
const repeated = (items) => items.toSorted().filter((item, at, sorted) => item === sorted[at - 1]);

it('protects 600 brands or more', () => {
  expect(new Set(BRANDS.map(({ name }) => name)).size).toBeGreaterThanOrEqual(600);
});

it('lists only registrable domains under real suffixes', () => {
  const invalid = domains.filter((domain) => {
    const parsed = parse(domain, { allowPrivateDomains: true });
    return parsed.domain !== domain || !(parsed.isIcann || parsed.isPrivate);
  });
  expect(invalid).toEqual([]);
});

it('gives no domain two owners', () => {
  expect(repeated(domains)).toEqual([]);
});

it('lists no shared host as owned', () => {
  expect(domains.filter((domain) => ['open', 'shared'].includes(kindAt(domain, tables.services)))).toEqual(
    [],
  );
});

it('warns of no owned domain', () => {
  const hosts = domains.flatMap((domain) => [domain, `www.${domain}`]);
  expect(hosts.filter((host) => isWarning(judge({ href: `https://${host}/` }).level))).toEqual([]);
});

it('is compiled from the table as it stands, or else `npm run train -- --brands` is due', () => {
  expect(tables).toMatchObject(compileBrands(readBrandRows(), learnt, tables));
});

it('tells the ambiguous names by the lists of words', () => {
  const [brand] = compiled(
    'Quill\tbanks\t\t\tquillfeather quill qf qbank harbour! ab-card\tquillfeather.com',
  ).brands;
  expect([brand.tokens, brand.ambiguousTokens]).toEqual(['quillfeather harbour', 'quill qf qbank ab-card']);
});

it('lets a name have two owners', () => {
  const judge = createJudge({
    ...tables,
    ...compiled('Zorvath\tbanks\t\t\tzorvath\tzb.com', 'Zorvath Air\ttravel\t\tZorvath\tzorvath\tzc.com'),
  });
  const levelAt = (domain) => judge({ href: `mailto:a@${domain}`, text: 'Zorvath', role: 'sender' }).level;
  expect(['zb.com', 'zc.com', 'quiet-harbour.example'].map(levelAt)).toEqual(['none', 'none', 'caution']);
});

it.each([
  ['Quill\tbank', 'its sector is "bank"'],
  ['Quill\tbanks\t\t\tquill\tQuill.com, quill.de', 'its domains may hold only'],
])('names the line and the cause for the row %j', (row, cause) => {
  expect(() => compiled(row)).toThrow(new RegExp(`Line 2 .* ${cause}`));
});

it('finds exactly the keys of a sorted list', () => {
  const key = fc.stringMatching(/^[ab.]{1,4}$/);
  fc.assert(
    fc.property(fc.uniqueArray(key), key, (keys, wanted) => {
      const found = lookUp(buildList(keys.map((one, at) => [one, at])), wanted);
      expect(found).toBe(keys.includes(wanted) ? String(keys.indexOf(wanted)) : undefined);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

it('holds the owner of every wrapper and closed shortener', () => {
  const companies = new Set(BRANDS.map(({ owner, name }) => owner ?? name));
  const names = new Set([...companies, ...BRANDS.map(({ name }) => name)]);
  expect(WRAPPERS.filter(({ owner }) => owner && !names.has(owner))).toEqual([]);
  expect(SERVICE_ROWS.filter(({ closedTo }) => closedTo && !companies.has(closedTo))).toEqual([]);
});
