import { expect, it } from 'vitest';
import { linkTo } from '../../scripts/measure/figure';
import { examplesOf } from '../../scripts/train/examples';
import { packTables } from '../../scripts/train/files';
import { createPageTrainer } from '../../scripts/train/pages';
import { useOf } from '../../scripts/train/splits';
import { createTrainer } from '../../scripts/train/train';
import { englishWords } from '../../scripts/train/words';
import { savedPage } from '../../src/input/saved-page';
import { readHost } from '../../src/url/host';
import { createExplainer } from '../../src/verdict/explanation';
import { createJudge } from '../../src/verdict/judge';
import { tables as committed } from '../unit/tables';

const words = [...englishWords(20)];
const nameAt = (at) => `${words[(at * 13) % words.length]}${words[(at * 7 + 1) % words.length]}`;
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const visit = (name, snapshots) => ({ host: readHost(name), rank: 500_000, snapshots });
const report = (name, month = '2025-01') => ({
  url: `https://${name}/`,
  host: readHost(name),
  month,
  source: 'test',
});

/** Every scam here has `zorblax` in its name, and `freehost.net` has many tenants of both kinds. */
const data = {
  visited: [
    ...times(3000, (at) => visit(`${nameAt(at)}.com`, 1)),
    ...['old-faithful.com', 'sparkasse-musterstadt.de', 'sparkasse-listed.de'].map((name) => visit(name, 9)),
    ...['ann', 'bob'].map((name) => visit(`${name}.freehost.net`, 1)),
    visit('sparkasse-passing.de', 1),
  ],
  smallSites: times(300, (at) => ({ host: readHost(`${nameAt(at + 3000)}.github.io`), kind: 'projects' })),
  reports: [
    ...times(1000, (at) => report(`zorblax-${nameAt(at + 4000)}.com`)),
    ...times(12, (at) => report(`zorblax${at}.freehost.net`, `2025-0${1 + (at % 2)}`)),
    ...times(12, (at) => report(`zorblax${at}.one-phisher.net`)),
    report('sparkasse-listed.de'),
  ],
  senders: [],
  list: (name) => (name === 'url_shorteners' ? ['shortest.link'] : []),
};
const { fit, learnt } = createTrainer(data, committed.pages);
const tables = fit();
const judge = createJudge(tables);
const siteOf = (host) => judge(linkTo(host)).site;

it('gives the same bytes each time', () => {
  expect(JSON.stringify(packTables(createTrainer(data, committed.pages).fit()).index)).toBe(
    JSON.stringify(packTables(tables).index),
  );
});

it('learns what the reported names share', () => {
  const scoreOf = (host) => createExplainer(tables)(siteOf(host)).score;
  expect(scoreOf('zorblax-pottery.com')).toBeGreaterThan(0);
  expect(scoreOf('seaside-pottery.com')).toBeLessThan(0);
});

it('finds the established sites, the open hosts and the shorteners', () => {
  const hosts = ['old-faithful.com', `${nameAt(1)}.com`, 'new.freehost.net', 'new.one-phisher.net'];
  expect(hosts.map((host) => siteOf(host).standing)).toEqual([
    'established',
    'little-known',
    'open',
    'little-known',
  ]);
  expect(siteOf('shortest.link').forwarder).toBe('shortener');
});

it("lists a federation's members that were visited for a while and never reported", () => {
  expect(learnt.members.Sparkasse).toBe('sparkasse-musterstadt.de');
});

it('fits the weights and sets the threshold on different honest sites, and keeps those of the test out of both', () => {
  const examples = examplesOf(data, tables, new Set());
  for (const use of ['fit', 'threshold']) {
    const honest = examples[use].filter(({ kind, host }) => kind === 'little-known' && host.suffix === 'com');
    expect(honest.length).toBeGreaterThan(500);
    expect(honest.filter(({ host }) => useOf(host.domain) !== use)).toEqual([]);
  }
});

it("fits a page's score to what reported pages share, but not to what one service puts on its pages", () => {
  const saved = (kind, host, text) => ({
    kind,
    group: host,
    href: `https://${host}/`,
    html: `<title>Notes</title><p>${text}</p>`,
  });
  const pages = [
    ...times(60, (at) => saved('reported', `${nameAt(at + 7000)}.com`, 'wallet')),
    ...times(60, (at) => saved('reported', `${nameAt(at + 7100)}.freehost.net`, 'wallet verify')),
    ...times(100, (at) => saved('ordinary', `${nameAt(at + 7200)}.com`, 'pottery')),
    ...times(100, (at) => saved('small', `${nameAt(at + 7300)}.github.io`, 'pottery')),
  ];
  const models = createPageTrainer({ ...data, pages }, tables).fit();
  const scoreOf = (text) =>
    createJudge({ ...tables, pages: models })(
      savedPage(`<title>Notes</title>${text}`, 'https://seaside.com/'),
    ).pageScore.value;
  expect(Object.keys(models.whole.words)).toEqual(['wallet']);
  expect(scoreOf('wallet')).toBeGreaterThan(0);
  expect(scoreOf('pottery')).toBeLessThan(0);
});
