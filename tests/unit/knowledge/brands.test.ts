import { parse } from 'tldts';
import { expect, it } from 'vitest';
import { BRANDS, ownedBy } from '../../../src/knowledge/brands';
import { kindAt } from '../../../src/knowledge/services';
import { SERVICE_ROWS } from '../../../src/knowledge/services/table';
import { isWarning } from '../../../src/rules/finding';
import { WRAPPERS } from '../../../src/unwrap/wrappers';
import { createJudge } from '../../../src/verdict/judge';
import { tables } from '../tables';

const judge = createJudge(tables);
const domains = BRANDS.flatMap(ownedBy);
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

it('puts no token in two rows', () => {
  const tokens = BRANDS.flatMap(({ tokens = '', ambiguousTokens = '' }) => [
    ...new Set(`${tokens} ${ambiguousTokens}`.replaceAll('-', '').split(' ').filter(Boolean)),
  ]);
  expect(repeated(tokens)).toEqual([]);
});

it('holds the owner of every wrapper and closed shortener', () => {
  const companies = new Set(BRANDS.map(({ owner, name }) => owner ?? name));
  const names = new Set([...companies, ...BRANDS.map(({ name }) => name)]);
  expect(WRAPPERS.filter(({ owner }) => owner && !names.has(owner))).toEqual([]);
  expect(SERVICE_ROWS.filter(({ closedTo }) => closedTo && !companies.has(closedTo))).toEqual([]);
});
