import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fill, pointAt, textOf } from './actions';
import { DANGER, useBrowser } from './harness';

const it = useBrowser({ install: false });

test('with one bit of the tables changed, the card, the badge, the popup and the inspector say that nothing was checked', async () => {
  const bytes = readFileSync(join(it.folder, 'tables.bin'));
  bytes[500_000] ^= 1;
  it.addFile('tables.bin', bytes);
  await it.install();
  await it.ownPage('welcome.html');

  const page = await it.open(`<a href="${DANGER}">Sign in</a>`);
  await it.expectBadge(page, '?');
  await pointAt(page, 'a');
  await it.expectCard(page, 'Not checked');
  const popup = await it.popup(page);
  await expect.poll(() => popup.text('header')).toBe('You are on example.org Not checked');
  expect(await popup.text('.unchecked-notice')).toContain("Whereto's own files are damaged");
  await popup.close();

  const inspector = await it.openOwn('inspector.html');
  await fill(inspector, '#subject', `${DANGER}\nhttps://example.org/`);
  await expect.poll(() => textOf(inspector, '#summary')).toBe('2 links, 0 warnings, 2 not checked');
});
