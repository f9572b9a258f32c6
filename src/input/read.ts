import { undecoded } from '../rules/limit/not-checked';
import { FORMATS } from './formats';
import type { FoundLink, Unread } from './found';
import { createBudget, LIMITS, Refusal, type Cause } from './limits';
import { sourceOf, type Part, type PictureTools } from './part';

export interface Contents {
  readonly links: readonly FoundLink[];
  readonly unread: readonly Unread[];
}

/** Where a part lies within the input. */
interface Within extends Pick<Part, 'page' | 'isRepetition'> {
  readonly files: readonly string[];
  /** The lines of its file that come before it. */
  readonly lines: number;
  readonly depth: number;
}

/** A doubtful reading takes the memory of about this many nodes. */
const NODES_PER_DOUBT = 8;

/**
 * Finds the links in pasted text or in files, or says why it can't. Of several inputs, and of the parts within one, any
 * that can't be read is named and the rest go on. `onProgress` hears how many links there are so far.
 */
export async function readInput(
  inputs: readonly Part[],
  tools: PictureTools,
  onProgress?: (links: number) => void,
): Promise<Contents | { readonly refused: Cause }> {
  const spend = createBudget();
  const [links, unread]: [FoundLink[], Unread[]] = [[], []];
  /** Each address with its text, and alone, so that a doubtful reading is kept only if it adds something. */
  const known = new Set<string>();
  /** The links' texts. A mail's plain text gives one that is an address as a link of its own. */
  const shown = new Set<string | undefined>();
  const noted = new Set<string>();
  let count = 0;

  function note(cause: Unread['unread'], files: readonly string[]): void {
    const key = JSON.stringify([cause, files]);
    if (!noted.has(key)) unread.push({ unread: cause, files });
    noted.add(key);
  }

  function keep(found: FoundLink, { files, lines, isRepetition }: Within): void {
    const { href, text } = found.link;
    const isDoubtful = found.isDoubtful ?? (isRepetition && (known.has(href) || shown.has(href)));
    const key = text ? `${href} ${text}` : href;
    if (isDoubtful && known.has(key)) return;
    spend(isDoubtful ? 'nodes' : 'links', isDoubtful ? NODES_PER_DOUBT : 1);
    known.add(key);
    if (!isDoubtful) {
      known.add(href);
      shown.add(text);
      onProgress?.(++count);
      if (undecoded(found.link)) note('encoding', files);
    }
    const { line } = found.place;
    const place = { ...found.place, files, ...(line && { line: lines + line }) };
    links.push({ ...found, place, ...(isDoubtful && { isDoubtful }) });
  }

  async function read(part: Part, within: Within): Promise<void> {
    if (within.depth > LIMITS.depth) throw new Refusal('depth');
    if (part.content.length > LIMITS.megabytes * 1e6) throw new Refusal('megabytes');
    spend('parts', 1);
    spend('megabytes', part.content.length / 1e6);
    const source = sourceOf({ ...part, page: within.page });
    for await (const item of FORMATS.find(({ fits }) => fits(source))?.read(source, spend, tools) ?? []) {
      if ('link' in item) keep(item, within);
      else if ('unread' in item) note(item.unread, within.files);
      else await readOrNote(item, within);
    }
  }

  async function readOrNote(part: Part, outer: Within): Promise<void> {
    const within = {
      files: part.name === undefined ? outer.files : [...outer.files, part.name],
      lines: part.line === undefined ? 0 : outer.lines + part.line - 1,
      depth: outer.depth + 1,
      page: part.page ?? outer.page,
      isRepetition: part.isRepetition ?? outer.isRepetition ?? false,
    };
    try {
      await read(part, within);
    } catch (error) {
      // With too many links or parts nothing more could be read, and no result is to be silently partial.
      if (!(error instanceof Refusal) || error.reason === 'links' || error.reason === 'parts') throw error;
      if (outer.depth === 0 && inputs.length === 1) throw error;
      note(error.reason, within.files);
    }
  }

  try {
    for (const input of inputs) await readOrNote(input, { files: [], lines: 0, depth: 0 });
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.reason };
    throw error;
  }
  return { links, unread };
}
