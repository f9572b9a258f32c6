import { mkdirSync, writeFileSync } from 'node:fs';
import { confusables } from './confusables';
import { trackingParameters } from './tracking-parameters';

const tables = { CONFUSABLES: confusables(), TRACKING_PARAMETERS: trackingParameters() };

const folder = 'src/knowledge/generated';
mkdirSync(folder, { recursive: true });
writeFileSync(
  `${folder}/tables.ts`,
  [
    '// Written by scripts/tables/generate.ts.',
    ...Object.entries(tables).map(([name, table]) => `export const ${name} = ${JSON.stringify(table)};`),
  ].join('\n'),
);
