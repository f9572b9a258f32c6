import { isWarning } from '../../src/rules/finding';
import type { Link } from '../../src/url/link';
import type { Judge } from '../../src/verdict/judge';
import { tally } from '../train/data';

/** Bounds on the percentage of links that get a warning. */
export interface Target {
  readonly least?: number;
  readonly most?: number;
  readonly mostDanger?: number;
}

/** A link that warned, with its worst finding. */
interface Warning {
  readonly link: Link;
  readonly id: string;
  readonly isDanger: boolean;
  readonly imitates: string;
}

export interface Figure {
  readonly name: string;
  readonly warned: readonly Warning[];
  readonly quiet: readonly Link[];
  readonly target: Target;
  /** Where several fits judged the same links: the percentage of each. */
  readonly fits?: readonly number[];
  readonly remark?: string;
  /** The links are honest, so warnings are false alarms, although the figure has no upper target. */
  readonly isHonest?: boolean;
}

export const linkTo = (hostname: string): Link => ({ href: `https://${hostname}/` });

export function figureOf(name: string, links: readonly Link[], judge: Judge, target: Target = {}): Figure {
  const warned: Warning[] = [];
  const quiet: Link[] = [];
  for (const link of links) {
    const [worst] = judge(link).findings;
    if (worst && isWarning(worst.level)) {
      const imitates = ('imitates' in worst && worst.imitates) || '';
      warned.push({ link, id: worst.id, isDanger: worst.level === 'danger', imitates });
    } else quiet.push(link);
  }
  return { name, target, warned, quiet };
}

export const sizeOf = ({ warned, quiet }: Figure): number => warned.length + quiet.length;
export const dangersIn = ({ warned }: Figure): number => warned.filter(({ isDanger }) => isDanger).length;

/** The mean, if there were several fits. */
export function percentOf(figure: Figure): number {
  const { fits = [(100 * figure.warned.length) / sizeOf(figure)] } = figure;
  return fits.reduce((sum, percent) => sum + percent) / fits.length;
}

/** A figure with no links never meets its target. */
export function isMet(figure: Figure): boolean {
  const { least = 0, most = 100, mostDanger = 100 } = figure.target;
  const percent = percentOf(figure);
  return percent >= least && percent <= most && (100 * dangersIn(figure)) / sizeOf(figure) <= mostDanger;
}

export const inPercent = (percent: number): string => `${percent.toFixed(percent < 2 ? 3 : 1)}%`;

export function targetOf({ target: { least, most, mostDanger } }: Figure): string {
  const dangers = mostDanger === 0 ? 'no danger' : mostDanger && `at most ${mostDanger}% danger`;
  return [least && `at least ${least}%`, most && `at most ${most}%`, dangers].filter(Boolean).join(', ');
}

export function rowOf(figure: Figure): string {
  const { name, warned, fits, remark } = figure;
  const target = targetOf(figure);
  return [
    name.padEnd(56),
    inPercent(percentOf(figure)).padStart(8),
    (fits ? `of ${sizeOf(figure)}` : `${warned.length} of ${sizeOf(figure)}`).padStart(19),
    `${dangersIn(figure)} danger`.padStart(14),
    target && `  ${isMet(figure) ? 'met' : 'MISSED'}: ${target}`,
    fits && `  (by seed: ${fits.map(inPercent).join(', ')})`,
    remark && `  (${remark})`,
  ].join('');
}

/** The share of each finding among the warnings. */
export function byFinding({ warned }: Figure): string {
  return [...tally(warned.map(({ id }) => id))]
    .sort(([, one], [, other]) => other - one)
    .map(([id, count]) => `${id} ${count}`)
    .join(', ');
}

function describe({ href, visit, text = visit?.facts?.title }: Link): string {
  return href.slice(0, 150) + (text ? `  "${text.slice(0, 80)}"` : '');
}

export function falseAlarmsOf({ warned }: Figure, count: number): string[] {
  return warned.slice(0, count).map(({ link, id, imitates }) => `${describe(link)}  ${id} ${imitates}`);
}

export function missesOf({ quiet }: Figure, count: number): string[] {
  return quiet.slice(0, count).map(describe);
}
