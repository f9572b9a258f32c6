import { mkdirSync, writeFileSync } from 'node:fs';
import { buildFilter } from '../../src/knowledge/bloom';
import { confusables } from './confusables';
import { knownSites } from './known-sites';
import { trackingParameters } from './tracking-parameters';
import { englishWords, words } from './words';

// A false hit among the sites excuses or accuses a host, so it is held to one in 100,000.
const BITS_PER_SITE = 24;
// A false hit among the words excuses one misspelling in 500.
const BITS_PER_WORD = 13;

const tables = {
  WORDS: buildFilter(words(), BITS_PER_WORD),
  COMMON_WORDS: buildFilter(englishWords(35), BITS_PER_WORD),
  KNOWN_SITES: buildFilter(knownSites(), BITS_PER_SITE),
  CONFUSABLES: confusables(),
  TRACKING_PARAMETERS: trackingParameters(),
};

const folder = 'src/knowledge/generated';
mkdirSync(folder, { recursive: true });
writeFileSync(
  `${folder}/tables.ts`,
  [
    '// Written by scripts/tables/generate.ts.',
    ...Object.entries(tables).map(([name, table]) => `export const ${name} = ${JSON.stringify(table)};`),
  ].join('\n'),
);
