import { ensureBrowser } from '../../scripts/browser/find';

// Once, before the test files start, so that two of them never install at the same time.
export default async function ({ name }) {
  await ensureBrowser(name);
}
