import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { packTables } from '../../../scripts/train/files';
import { buildFilter } from '../../../scripts/train/fuse-filter';
import { SAMPLE_HOSTS, SAMPLES_FILE, sampleScores } from '../../../scripts/train/samples';
import { mayContain, valueOf } from '../../../src/knowledge/fuse-filter';
import { readTables } from '../../../src/knowledge/tables';
import { FEATURE_NAMES } from '../../../src/score/features';
import { createExplainer } from '../../../src/verdict/explanation';
import { createJudge } from '../../../src/verdict/judge';
import { statusOf } from '../../../src/verdict/verdict';
import { tables } from '../tables';

const judge = createJudge(tables);
const names = (count, ending) => Array.from({ length: count }, (_, at) => `site${at}${ending}`);

describe('a fuse filter', () => {
  it.each([0, 1, 2, 100, 50_000])('finds each of %i keys', (count) => {
    const filter = buildFilter(new Set(names(count, '.com')), Uint8Array);
    expect(names(count, '.com').filter((key) => !mayContain(filter, key))).toEqual([]);
  });

  it('passes about one other key in 256 with cells of 8 bits', () => {
    const filter = buildFilter(new Set(names(50_000, '.com')), Uint8Array);
    const passed = names(256_000, '.org').filter((key) => mayContain(filter, key));
    expect(passed.length).toBeGreaterThan(850);
    expect(passed.length).toBeLessThan(1150);
  });

  it('gives back the value of each key', () => {
    const values = new Map(names(1000, '').map((key, at) => [key, at % 5]));
    const filter = buildFilter(values, Uint16Array);
    expect([...values.keys()].map((key) => valueOf(filter, key))).toEqual([...values.values()]);
  });
});

describe('the committed tables', () => {
  const { index, bytes } = packTables(tables);
  const read = (changed) => readTables(index, new Uint8Array(changed).buffer);

  it('were trained on the features that the code makes', () => {
    expect(Object.keys(tables.weights.network.typical)).toEqual(FEATURE_NAMES);
    expect(sampleScores(tables)).toEqual(JSON.parse(readFileSync(SAMPLES_FILE, 'utf8')));
  });

  it('have a sample host for every feature', () => {
    const explain = createExplainer(tables);
    const used = [...SAMPLE_HOSTS].flatMap((host) =>
      explain(judge({ href: `https://${host}/` }).site).features.flatMap(({ feature, value }) =>
        value === 0 ? [] : feature,
      ),
    );
    expect(FEATURE_NAMES.filter((name) => !used.includes(name))).toEqual([]);
  });

  it.each([
    ['one changed bit', Uint8Array.from(bytes).with(1000, bytes[1000] ^ 1)],
    ['a missing end', bytes.subarray(0, -4)],
    ['no bytes', []],
  ])('are refused with %s', async (_, changed) => {
    await expect(read(bytes)).resolves.toHaveProperty('established');
    await expect(read(changed)).rejects.toThrow('damaged');
  });

  it('leave every link not checked when they are refused', () => {
    const verdicts = ['https://netf1ix.com/', 'https://example.org/'].map((href) =>
      createJudge(null)({ href }),
    );
    expect(verdicts.map(statusOf)).toEqual(['unchecked', 'unchecked']);
  });

  it.each([
    ['www.gutenberg.org', 'gutenberg.org', 'established'],
    ['www.quiet-harbour-pottery.org', 'quiet-harbour-pottery.org', 'little-known'],
    ['www.quiet-harbour.weebly.com', 'quiet-harbour.weebly.com', 'open'],
    ['www.weebly.com', 'weebly.com', 'established'],
    ['sites.google.com', 'sites.google.com', 'shared'],
    ['storage.googleapis.com', 'storage.googleapis.com', 'shared'],
    ['ipfs.io', 'ipfs.io', 'shared'],
    ['s3.amazonaws.com', 's3.amazonaws.com', 'shared'],
    ['quiet-harbour.zendesk.com', 'quiet-harbour.zendesk.com', 'tenant'],
    ['www.sparkasse-koelnbonn.de', 'sparkasse-koelnbonn.de', 'owned'],
    ['sparkasse-tan.de', 'sparkasse-tan.de', 'little-known'],
    ['www.ipfs.io', 'ipfs.io', 'shared'],
    ['a.www.weebly.com', 'weebly.com', 'established'],
    ['www.ox.ac.uk', 'ox.ac.uk', 'institution'],
  ])('take %s for the site %s, which is %s', (host, id, standing) => {
    expect(judge({ href: `https://${host}/` }).site).toMatchObject({ id, standing });
  });

  it('have no chance hits under a suffix that nobody can register under', () => {
    const standings = names(2000, '.example').map(
      (host) => judge({ href: `https://${host}/` }).site.standing,
    );
    expect(new Set(standings)).toEqual(new Set(['little-known']));
  });

  it("let only a federation's members stand under its name", () => {
    const levelAt = (host) => judge({ href: `https://${host}/`, text: 'www.sparkasse.de' }).level;
    expect(['www.sparkasse-koelnbonn.de', 'sparkasse-tan.de'].map(levelAt)).toEqual(['none', 'danger']);
  });
});
