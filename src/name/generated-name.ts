import type { Site } from '../knowledge/site';
import type { NameAnalysis } from './analysis';

/** What services add to make a name unique: a long number, hexadecimal, letters and digits in turn, or the words of a branch's preview. */
const CODE = /^(?:git|preview|projects|\d{5,}|(?=.*\d)[\da-f]{4,}|(?=.{8})(?:[a-z]*\d+[a-z]+\d+)[a-z\d]*)$/;

/**
 * Whether a hosting service generated the name, as with `gentle-otter-4f2a1c.netlify.app`. Honest and dishonest
 * users get the same ones, so they say nothing. Anyone can imitate the form, so a brand or a lure in it shows that
 * it was chosen.
 */
export function isGeneratedName(
  { name, pieces, mention }: NameAnalysis,
  { standing, service }: Site,
): boolean {
  if (service.generatesNames) return true;
  if (standing !== 'open') return false;
  const isChosen =
    mention?.apart === true ||
    mention?.token.ambiguous === false ||
    pieces.some(({ kind }) => kind === 'lure');
  return !isChosen && name.runs.some(({ text }) => CODE.test(text));
}
