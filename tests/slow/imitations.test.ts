import { expect, it } from 'vitest';
import { isMet, rowOf } from '../../scripts/measure/figure';
import { brandVariantFigures } from '../../scripts/measure/variants';
import { createJudge } from '../../src/verdict/judge';
import { tables } from '../unit/tables';

it('warns of 95 in 100 generated imitations, of each kind and under each suffix', () => {
  const figures = [...brandVariantFigures(createJudge(tables), 1)];
  expect(figures).toHaveLength(65);
  expect(figures.filter((figure) => !isMet(figure)).map(rowOf)).toEqual([]);
});
