import { expect, test } from 'vitest';
import { grantHistory, typeInOmnibox } from './browser-ui';
import { fill, textsOf } from './actions';
import { useBrowser } from './harness';

const it = useBrowser({ isOwn: true });

test('with history, a prefix is completed, and often visited sites are protected without being stored', async () => {
  await grantHistory(it);
  const visited = 'https://portal.quillfeather.example/reports/2026';
  for (let visit = 0; visit < 6; visit++) await (await it.open('', { url: `${visited}?${visit}` })).close();
  for (let visit = 0; visit < 6; visit++)
    await (await it.open('', { url: `https://faceboook.example/${visit}` })).close();

  const page = await it.openOwn('inspector.html');
  await fill(page, '#subject', 'portal.quill');
  await expect
    .poll(async () => (await textsOf(page, '.suggestions li')).join())
    .toMatch(/reports\/2026\?\d from history quillfeather.example/);
  expect((await typeInOmnibox(it, 'portal.quill')).join()).toContain(visited);

  await (await it.open('', { url: 'https://xn--bcher-kva.example/neu' })).close();
  await page.bringToFront();
  for (const [typed, completed] of [
    ['portal.quillfeather.ex', 'reports/2026'],
    ['po', 'reports/2026'],
    ['büch', 'xn--bcher-kva.example/neu'],
  ]) {
    await fill(page, '#subject', '');
    await fill(page, '#subject', typed);
    await expect.poll(async () => (await textsOf(page, '.suggestions li')).join()).toContain(completed);
  }

  const mail = await it.open(
    '<a href="https://quillfaether.example/">Reports</a> <a href="https://faceboook.example/">Photos</a>',
  );
  await it.expectBadge(mail, '1');
  await it.control.bringToFront();
  await it.control.click('#learn');
  await it.expectBadge(mail, '2');
  expect(await it.control.evaluate(() => chrome.storage.session.get('learntSites'))).toEqual({
    learntSites: expect.not.arrayContaining(['faceboook.example']),
  });
  expect(JSON.stringify(await it.control.evaluate(() => chrome.storage.local.get(null)))).not.toContain(
    'quill',
  );

  await it.control.evaluate(() => chrome.history.deleteAll());
  await it.expectBadge(mail, '1');
});
