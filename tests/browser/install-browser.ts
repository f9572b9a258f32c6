import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureBrowser, ensureLanguages } from '../../scripts/browser/find';

// Once, before the test files start, so that two of them never install at the same time.
export default async function ({ config }) {
  const name = config.env.WHERETO_BROWSER;
  await ensureBrowser(name);
  if (name === 'chromium') ensureLanguages();
  // A browser that several files share is never closed by any of them, so its files are removed from here.
  const scratch = mkdtempSync(join(tmpdir(), 'whereto-tests-'));
  config.env.TMPDIR = scratch;
  return () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
