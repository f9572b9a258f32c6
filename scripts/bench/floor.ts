import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Driver } from '../browser/driver';
import type { BrowserName } from '../browser/find';
import { buildFolder } from '../browser/launch';

/** The least that any extension costs: one whose content script is empty, and runs in the same frames as ours. */
export async function installFloor(driver: Driver, name: BrowserName): Promise<() => void> {
  const ours = JSON.parse(readFileSync(join(buildFolder(name), 'manifest.json'), 'utf8')) as Record<
    string,
    unknown
  >;
  const { manifest_version, content_scripts, host_permissions, browser_specific_settings } = ours;
  const manifest = {
    name: 'Floor',
    version: '1',
    manifest_version,
    content_scripts,
    host_permissions,
    browser_specific_settings,
  };
  const folder = mkdtempSync(join(tmpdir(), 'whereto-floor-'));
  writeFileSync(join(folder, 'manifest.json'), JSON.stringify(manifest));
  writeFileSync(join(folder, 'content-script.js'), ';');
  await driver.install(folder);
  return () => rmSync(folder, { recursive: true });
}
