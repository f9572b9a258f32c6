import { createHash } from 'node:crypto';
import { accessSync, constants, mkdirSync, realpathSync } from 'node:fs';
import { ensureBrowser } from './find';

/** Chromium reads policies only from the system's folder. Null if this user may not write there. */
export async function policyFolder(): Promise<string | null> {
  if (process.platform !== 'linux') return null;
  const path = await ensureBrowser('chromium');
  const product = /chromium/.test(path)
    ? 'chromium'
    : /\.cache/.test(path)
      ? 'opt/chrome_for_testing'
      : 'opt/chrome';
  const folder = `/etc/${product}/policies/managed`;
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    return folder;
  } catch {
    return null;
  }
}

/** The ID of an unpacked extension comes from its path, so a policy for it concerns no other. */
export function chromiumId(folder: string): string {
  const digits = createHash('sha256').update(realpathSync(folder)).digest('hex').slice(0, 32);
  return digits.replace(/./g, (digit) => String.fromCharCode(97 + parseInt(digit, 16)));
}
