import { ensureBrowser, ensureLanguages } from '../../scripts/browser/find';

// Once, before the test files start, so that two of them never install at the same time.
export default async function ({ config }) {
  const name = config.env.WHERETO_BROWSER;
  await ensureBrowser(name);
  if (name === 'chromium') ensureLanguages();
}
