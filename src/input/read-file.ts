// A mailbox may be far larger than memory, so a file is read a mail at a time.
import type { Contents } from './contents';
import { SEPARATOR } from './formats/mailbox';
import { LIMITS } from './limits';
import type { Part, PictureTools } from './part';
import { readInput } from './read';

const [MOST_BYTES, BATCH, OVERLAP] = [LIMITS.megabytes * 1e6, 8e6, 1e5];

type Chunks = AsyncIterable<Uint8Array>;

const joined = async (chunks: Uint8Array[]): Promise<Uint8Array> =>
  new Uint8Array(await new Blob(chunks as BlobPart[]).arrayBuffer());

async function* batchesOf(chunks: Chunks): AsyncGenerator<Uint8Array[]> {
  let [held, size]: [Uint8Array[], number] = [[], 0];
  for await (const chunk of chunks) {
    held.push(chunk);
    size += chunk.length;
    if (size < BATCH) continue;
    yield held;
    [held, size] = [[], 0];
  }
  yield held;
}

const separatorsIn = (bytes: Uint8Array): number[] =>
  Array.from(new TextDecoder('latin1').decode(bytes).matchAll(SEPARATOR), ({ index }) => index);

/** Each mail of a mailbox, or all of any other file. Of one that is too long, it gives a little more than the limit. */
async function* piecesOf(chunks: Chunks): AsyncGenerator<{ content: Uint8Array; isMail: boolean }> {
  let [rest, isSkipped]: [Uint8Array, boolean] = [new Uint8Array(), false];
  let isMail: boolean | undefined;
  for await (const batch of batchesOf(chunks)) {
    const bytes = await joined([rest, ...batch]);
    isMail ??= separatorsIn(bytes.subarray(0, OVERLAP))[0] === 0;
    let done = 0;
    for (const start of isMail ? separatorsIn(bytes).filter(Boolean) : []) {
      if (!isSkipped) yield { content: bytes.subarray(done, start), isMail };
      [done, isSkipped] = [start, false];
    }
    rest = bytes.subarray(done);
    if (rest.length <= MOST_BYTES) continue;
    if (!isSkipped) yield { content: rest, isMail };
    if (!isMail) return;
    [rest, isSkipped] = [rest.subarray(-OVERLAP), true];
  }
  if (!isSkipped) yield { content: rest, isMail: isMail ?? false };
}

/** What a file holds, or each of its mails in turn. Each has a budget of its own. */
export async function* readFile(
  file: Omit<Part, 'content'>,
  chunks: Chunks,
  tools: PictureTools,
  onLink?: () => void,
): AsyncGenerator<Contents> {
  let mailsBefore = 0;
  for await (const { content, isMail } of piecesOf(chunks)) {
    // A mail that is too long is read as far as the limit, so that it keeps its number and its sender.
    const isCut = isMail && content.length > MOST_BYTES;
    const input = {
      ...file,
      content: isCut ? content.subarray(0, MOST_BYTES) : content,
      ...(mailsBefore > 0 && { isAttachment: false }),
    };
    const contents = await readInput(input, tools, { mailsBefore, onLink });
    const cut = { unread: 'megabytes', file: file.name, mail: contents.mails[0], files: [] } as const;
    yield isCut ? { ...contents, unread: [...contents.unread, cut] } : contents;
    mailsBefore += contents.mails.length;
  }
}
