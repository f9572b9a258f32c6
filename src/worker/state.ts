import { createBadge, type Badge } from './badge';
import { createSettingsWriter, type ChangeSettings } from './change-settings';
import { createInspectorTabs, type InspectorTabs } from './inspector';
import { createJourneys, type Journeys } from './journeys';
import { createLearner } from './learn';
import { holdProfile, type CurrentProfile } from './profile';
import { createWaivers, type Waivers } from './waivers';

/** The components that hold the worker's state. Any of it can be lost when the browser stops the worker. */
export interface WorkerState {
  readonly profile: CurrentProfile;
  readonly reloadProfile: () => void;
  readonly badge: Badge;
  readonly journeys: Journeys;
  readonly waivers: Waivers;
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
    journeys: createJourneys(),
    waivers: createWaivers(),
    inspector: createInspectorTabs(),
    changeSettings: createSettingsWriter(),
    learn: createLearner(profile),
  };
}
