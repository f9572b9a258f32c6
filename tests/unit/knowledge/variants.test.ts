import { expect, it } from 'vitest';
import { generateVariants } from '../../../scripts/measure/variants';
import { isWarning } from '../../../src/rules/finding';
import { createJudge } from '../../../src/verdict/judge';

const judge = createJudge();
const variants = generateVariants(7);

it('draws the same variants from the same seed, and others from another', () => {
  expect(generateVariants(7)).toEqual(variants);
  expect(generateVariants(8).get('insertion')).not.toEqual(variants.get('insertion'));
});

it.each([...variants.keys()])('warns of 95 in 100 or more of the kind "%s"', (kind) => {
  const hosts = variants.get(kind);
  const warned = hosts.filter((host) => isWarning(judge({ href: `https://${host}/` }).level));
  expect(warned.length / hosts.length).toBeGreaterThanOrEqual(0.95);
});
