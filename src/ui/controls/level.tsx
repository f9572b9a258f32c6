import { BellOff, CircleDashed, CircleHelp, Info, OctagonX, TriangleAlert, Waypoints } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../platform/i18n';
import type { Status } from '../../verdict/verdict';

/** `hidden` is for a link with no warning whose end Whereto can't see. */
type Shown = Status | 'hidden';

const ICONS = {
  none: Waypoints,
  note: Info,
  caution: TriangleAlert,
  danger: OctagonX,
  invalid: CircleHelp,
  unchecked: CircleDashed,
  hidden: CircleHelp,
  trusted: BellOff,
  approved: BellOff,
};

/** Each status has a shape of its own, so colour is never the only sign. */
export function LevelIcon({ status, labelled = true }: { status: Shown; labelled?: boolean }): JSX.Element {
  const Icon = ICONS[status];
  const label = labelled
    ? ({ role: 'img', 'aria-label': t(`level.${status}`) } as const)
    : { 'aria-hidden': true };
  return <Icon class={`level-icon ${status}`} size={16} {...label} />;
}

export function LevelChip({ status, short = false }: { status: Shown; short?: boolean }): JSX.Element {
  // Notes aren't warnings, so the full-size chip shows a verdict with only notes as `none`.
  const shown = status === 'note' && !short ? 'none' : status === 'invalid' && short ? 'unchecked' : status;
  return (
    <span class={`chip ${shown}`}>
      <LevelIcon status={shown} labelled={false} />
      <span>{t(short && shown === 'none' ? 'level.none-short' : `level.${shown}`)}</span>
    </span>
  );
}
