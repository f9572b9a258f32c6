import { expect, it } from 'vitest';
import { isMet, rowOf } from '../../scripts/measure/figure';
import { brandVariantFigures } from '../../scripts/measure/variants';
import { createJudge } from '../../src/verdict/judge';
import { tables } from '../unit/tables';

it(
  'warns of nine in ten of all generated imitations, of each kind and under each suffix',
  { timeout: 600_000 },
  () => {
    const rows = Array.from(brandVariantFigures(tables, createJudge(tables)), (figure) =>
      isMet(figure) ? '' : rowOf(figure),
    );
    expect(rows).toHaveLength(65);
    expect(rows.filter(Boolean)).toEqual([]);
  },
);
