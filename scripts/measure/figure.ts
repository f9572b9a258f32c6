import type { Link } from '../../src/url/link';
import { isWarning } from '../../src/rules/finding';
import type { Judge } from '../../src/verdict/judge';
import type { Verdict } from '../../src/verdict/verdict';
import { tally } from '../train/data';

/** In percent of the links warned about. */
export interface Target {
  readonly least?: number;
  /** What was hoped for, where `least` only guards what has been reached. It is printed, and not checked. */
  readonly aim?: number;
  readonly most?: number;
  readonly noDanger?: boolean;
}

export interface Figure {
  readonly name: string;
  readonly judged: readonly { readonly link: Link; readonly verdict: Verdict }[];
  readonly target: Target;
}

export const linkTo = (hostname: string): Link => ({ href: `https://${hostname}/` });

export function figureOf(name: string, links: readonly Link[], judge: Judge, target: Target = {}): Figure {
  return { name, target, judged: links.map((link) => ({ link, verdict: judge(link) })) };
}

const warnedIn = ({ judged }: Figure): Figure['judged'] =>
  judged.filter(({ verdict }) => isWarning(verdict.level));
const dangersIn = ({ judged }: Figure): number =>
  judged.filter(({ verdict }) => verdict.level === 'danger').length;

export function percentOf(figure: Figure): number {
  return (100 * warnedIn(figure).length) / figure.judged.length;
}

/** A figure with no links meets nothing. */
export function isMet(figure: Figure): boolean {
  const { least = 0, most = 100, noDanger } = figure.target;
  const percent = percentOf(figure);
  return percent >= least && percent <= most && !(noDanger && dangersIn(figure) > 0);
}

export function rowOf(figure: Figure): string {
  const { least, aim = 0, most, noDanger } = figure.target;
  const percent = percentOf(figure);
  const target = [least && `at least ${least}%`, most && `at most ${most}%`, noDanger && 'no danger']
    .filter(Boolean)
    .join(', ');
  return [
    figure.name.padEnd(52),
    `${percent.toFixed(percent < 2 ? 3 : 1)}%`.padStart(8),
    `${warnedIn(figure).length} of ${figure.judged.length}`.padStart(19),
    `${dangersIn(figure)} danger`.padStart(14),
    target && `  ${isMet(figure) ? 'met' : 'MISSED'}: ${target}`,
    percent < aim ? `; SHORT of the aim of ${aim}%` : '',
  ].join('');
}

/** The share of each finding among the warnings. */
export function byFinding(figure: Figure): string {
  const counts = tally(warnedIn(figure).map(({ verdict }) => verdict.findings[0]?.id ?? ''));
  return [...counts]
    .sort(([, one], [, other]) => other - one)
    .map(([id, count]) => `${id} ${count}`)
    .join(', ');
}

/** Links that warned, or that didn't, with what was found. */
export function samplesOf({ judged }: Figure, warned: boolean, skip: number, count: number): string[] {
  return judged
    .filter(({ verdict }) => isWarning(verdict.level) === warned)
    .slice(skip, skip + count)
    .map(
      ({
        link,
        verdict: {
          findings: [worst],
        },
      }) => {
        const cause = warned && worst ? `${worst.id} ${('imitates' in worst && worst.imitates) || ''}` : '';
        return [link.href.slice(0, 150), link.text && `"${link.text.slice(0, 80)}"`, cause]
          .filter(Boolean)
          .join('  ');
      },
    );
}
