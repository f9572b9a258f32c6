// Standard input, output and error.
import sniffEncoding from 'html-encoding-sniffer';
import { once } from 'node:events';
import { reveal } from '../url/characters';

/** From Node 24, `readline` also ends a line at U+2028, which JSON leaves unescaped inside a string. */
export async function* inputLines(): AsyncGenerator<string> {
  let unfinished = '';
  let decoder: TextDecoder | undefined;
  for await (const chunk of process.stdin as AsyncIterable<Uint8Array>) {
    decoder ??= new TextDecoder(sniffEncoding(chunk.subarray(0, 3), { defaultEncoding: 'UTF-8' }));
    const [first = '', ...others] = decoder.decode(chunk, { stream: true }).split(/[\r\n]/);
    const lines = [unfinished + first, ...others];
    unfinished = lines.pop() ?? '';
    yield* lines;
  }
  yield unfinished + (decoder?.decode() ?? '');
}

const [FIRST_PROGRESS_MS, PROGRESS_EVERY_MS] = [1000, 200];
let [nextProgress, hasProgress] = [FIRST_PROGRESS_MS, false];

export function clearProgress(): void {
  if (hasProgress) process.stderr.write('\r\x1b[K');
  hasProgress = false;
}

/** Keeps one line on a terminal up to date, once a run has taken a while. */
export function showProgress(sentence: () => string): void {
  if (!process.stderr.isTTY || performance.now() < nextProgress) return;
  [nextProgress, hasProgress] = [performance.now() + PROGRESS_EVERY_MS, true];
  process.stderr.write(`\r${sentence()}\x1b[K`);
}

export async function print(line: string): Promise<void> {
  if (process.stdout.isTTY) clearProgress();
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}

export function printError(sentence: string): void {
  clearProgress();
  console.error(reveal(sentence));
}
