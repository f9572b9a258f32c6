import { expect, test, vi } from 'vitest';
import { loadPolicy } from '../../../src/platform/checked-policy';
import { loadingTables } from '../../../src/platform/tables';
import { browser } from '../extension';

const { managed, session } = browser.storage;

test('a policy is checked once, and again when it changes', async () => {
  const keep = vi.spyOn(session, 'set');
  await managed.set({ protectedSites: ['https://www.fabrikam.com/login', 'no site!'] });
  const first = await loadPolicy(loadingTables);
  expect(first.protectedSites).toEqual(['fabrikam.com']);
  expect(first.problems).not.toEqual([]);
  expect(await loadPolicy(loadingTables)).toEqual(first);
  expect(keep).toHaveBeenCalledTimes(1);

  await managed.set({ protectedSites: ['wingtip.com'] });
  expect(await loadPolicy(loadingTables)).toMatchObject({ protectedSites: ['wingtip.com'], problems: [] });
});

test('what was read without the tables is not kept', async () => {
  await managed.set({ protectedSites: ['paypa1.com'] });
  await loadPolicy(Promise.resolve(null));
  expect((await loadPolicy(loadingTables)).problems).toMatchObject([{ kind: 'warns' }]);
});
