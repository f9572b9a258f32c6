import browser from 'webextension-polyfill';
import type { Tables } from '../knowledge/tables';
import { readPolicy, type ReadPolicy } from './policy';
import { loadManaged } from './storage';

interface Checked {
  /** The policy as the administrator wrote it, in JSON. */
  readonly written: string;
  readonly policy: ReadPolicy;
}

/**
 * Reading a policy judges each of its sites, which is too slow to do whenever the worker wakes. So the result stays in
 * session storage until the policy changes. An update empties that, so the tables are always those that it was read with.
 */
export async function loadPolicy(loadingTables: Promise<Tables | null>): Promise<ReadPolicy> {
  const [managed, session, tables] = await Promise.all([
    loadManaged(),
    browser.storage.session.get('checkedPolicy'),
    loadingTables,
  ]);
  const written = JSON.stringify(managed);
  const checked = session.checkedPolicy as Checked | undefined;
  if (checked?.written === written) return checked.policy;
  const policy = readPolicy(managed, tables);
  // If there is no room for it, it is only read again.
  if (tables && policy.isSet)
    browser.storage.session
      .set({ checkedPolicy: { written, policy } satisfies Checked })
      .catch(() => undefined);
  return policy;
}
