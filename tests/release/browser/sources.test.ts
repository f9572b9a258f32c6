import { execFileSync, execSync } from 'node:child_process';
import { cpSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isFirefox } from '../../browser/harness';
import { filesIn, unpack, ZIP, zipOf } from '../../browser/packages';

function unpacked(zip) {
  const folder = mkdtempSync(join(tmpdir(), 'package-'));
  unpack(zip, folder);
  return folder;
}

test.runIf(isFirefox)('web-ext lint finds no error', () => {
  const output = execFileSync(
    process.execPath,
    ['node_modules/web-ext/bin/web-ext.js', 'lint', '--source-dir', unpacked(ZIP), '--output', 'json'],
    { env: { ...process.env, NO_UPDATE_NOTIFIER: '1' } },
  );
  expect(JSON.parse(output)).toMatchObject({ errors: [], metadata: { manifestVersion: 3 } });
});

test.runIf(isFirefox)(
  'the sources package rebuilds to the same files outside the checkout',
  () => {
    const folder = unpacked(zipOf('sources'));
    // The same lock file would install the same packages, so they are copied rather than fetched again. A link
    // would not do: the bundler orders modules differently when they lie outside the project.
    cpSync('node_modules', join(folder, 'node_modules'), { recursive: true, verbatimSymlinks: true });
    execSync('npm run -s build', {
      cwd: folder,
      stdio: 'ignore',
      env: { PATH: process.env.PATH, HOME: process.env.HOME },
    });
    const [rebuilt, shipped] = [filesIn(join(folder, '.output/firefox-mv3')), filesIn(unpacked(ZIP))];
    expect(Object.keys(rebuilt)).toEqual(Object.keys(shipped));
    expect(Object.keys(shipped).filter((name) => rebuilt[name] !== shipped[name])).toEqual([]);
  },
  300_000,
);
