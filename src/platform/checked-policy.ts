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
 * Reading a policy judges each of its sites, which is too slow to do whenever the worker wakes. So the result is cached
 * in session storage until the policy changes. Updating the extension clears that storage, so the cache never outlives
 * the tables that it was made with.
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
  // If storage is full, the policy is simply read again next time.
  if (tables && policy.isSet)
    browser.storage.session
      .set({ checkedPolicy: { written, policy } satisfies Checked })
      .catch(() => undefined);
  return policy;
}
