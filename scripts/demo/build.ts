import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { stripVTControlCharacters } from 'node:util';
import type { BrowserName } from '../browser/find';

/** WXT prints its spinner's first frame whatever the log level. */
const SPINNER = /^- Preparing\.\.\.$/m;
/** The bundler's own stack says nothing about a mistake in the source. */
const BUNDLER_FRAMES = /^ +at .*node_modules.*\n/gm;

/**
 * Builds for one browser, prints only warnings and errors, and says whether it worked. Each build has a
 * process of its own, so that it reads wxt.config.ts afresh and a crash can't end a watcher.
 */
export async function buildQuietly(name: BrowserName): Promise<boolean> {
  const browser = name === 'firefox' ? 'firefox' : 'chrome';
  const wxt = spawn(
    process.execPath,
    ['node_modules/wxt/bin/wxt.mjs', 'build', '--browser', browser, '--level', 'warn'],
    { stdio: ['ignore', 'pipe', 'pipe'] },
  );
  const [output, errors] = await Promise.all([text(wxt.stdout), text(wxt.stderr), once(wxt, 'exit')]);
  const messages = stripVTControlCharacters(output + errors)
    .replace(SPINNER, '')
    .replace(BUNDLER_FRAMES, '')
    .trim();
  if (messages) console.error(messages);
  return wxt.exitCode === 0;
}
