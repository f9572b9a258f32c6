import type { Waiver } from '../platform/requests';
import { createBadge, type Badge } from './badge';
import { createSettingsWriter, type ChangeSettings } from './change-settings';
import { createInspectorTabs, type InspectorTabs } from './inspector';
import { createLearner } from './learn';
import { createTrails, type Trails } from './navigation';
import { keepPerTab, type PerTab } from './per-tab';
import { holdProfile, type CurrentProfile } from './profile';

type Waived = readonly (readonly [site: string, waiver: Waiver])[];

/** The components that hold the worker's state. Only what is kept for each tab outlives the worker. */
export interface WorkerState {
  readonly profile: CurrentProfile;
  readonly reloadProfile: () => void;
  readonly badge: Badge;
  readonly trails: Trails;
  /** The warnings that the person has dismissed in each tab. */
  readonly waivers: PerTab<Waived>;
  readonly inspector: InspectorTabs;
  readonly changeSettings: ChangeSettings;
  readonly learn: () => void;
}

export function createWorkerState(): WorkerState {
  const { profile, reload } = holdProfile();
  return {
    profile,
    reloadProfile: reload,
    badge: createBadge(profile),
    trails: createTrails(profile),
    waivers: keepPerTab<Waived>('waived', []),
    inspector: createInspectorTabs(),
    changeSettings: createSettingsWriter(),
    learn: createLearner(profile),
  };
}

export function waive(
  { waivers }: WorkerState,
  tabId: number,
  site: string,
  added: readonly Waiver[],
): Promise<void> {
  return waivers.change(tabId, (before) => [
    ...before.filter(([on, waiver]) => on !== site || !added.includes(waiver)),
    ...added.map((waiver) => [site, waiver] as const),
  ]);
}
