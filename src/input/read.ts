import { createCollector, type Contents, type Within } from './contents';
import { FORMATS } from './formats';
import { createBudget, LIMITS, Refusal, type Cause } from './limits';
import { sourceOf, type Format, type Part, type PictureTools } from './part';

const fileLinkTo = (name: string): string =>
  `file:///${encodeURIComponent(name.replace(/^.*[/\\]/s, '').toWellFormed())}`;

async function sha256Of(content: Uint8Array): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', content as Uint8Array<ArrayBuffer>);
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function inside(outer: Within, { name, line, page, isAttachment, isRepetition }: Part): Within {
  const { origin } = outer;
  return {
    ...outer,
    origin: name === undefined ? origin : { ...origin, files: [...origin.files, name] },
    fileLink: isAttachment && name ? fileLinkTo(name) : outer.fileLink,
    lines: line === undefined ? 0 : outer.lines + line - 1,
    depth: outer.depth + 1,
    page: page ?? outer.page,
    isRepetition: isRepetition ?? outer.isRepetition ?? false,
  };
}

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
  const { contents, keep, note, startFile, startMail } = createCollector(spend, onProgress);

  /**
   * Hashes a file, and has its name judged. A list or a mail given as input gets its own row only if its name warns.
   */
  async function takeAsFile(part: Part, kind: Format['kind'], within: Within): Promise<void> {
    const { name, content, isAttachment } = part;
    if (name === undefined || !(isAttachment ?? within.depth === 0)) return;
    const hasRow = isAttachment === true || (kind === 'file' && content.length > 0);
    const isHashed = typeof content !== 'string' && (hasRow || kind === 'page');
    within.origin = { ...within.origin, sha256: isHashed ? await sha256Of(content) : undefined };
    const link = { href: fileLinkTo(name), role: 'attachment' } as const;
    keep({ link, place: { files: [], field: 'name' }, ...(!hasRow && { isDoubtful: true }) }, within);
  }

  async function read(part: Part, within: Within): Promise<void> {
    if (within.depth >= LIMITS.depth) throw new Refusal('depth');
    if (part.content.length > LIMITS.megabytes * 1e6) throw new Refusal('megabytes');
    spend('parts', 1);
    spend('megabytes', part.content.length / 1e6);
    const source = sourceOf({ ...part, page: within.page });
    const format = FORMATS.find(({ fits }) => fits(source));
    await takeAsFile(part, format?.kind, within);
    if (part.unreadable) throw new Refusal(part.unreadable);
    const fileLink = within.fileLink ?? (within.inMail && fileLinkTo(''));
    for await (const item of format?.read({ ...source, fileLink }, spend, tools) ?? []) {
      if ('link' in item) keep(item, within);
      else if ('unread' in item) note({ ...item, ...within.origin });
      else if ('content' in item) await readOrNote(item, inside(within, item));
      else {
        within.origin = { ...within.origin, sha256: undefined, mail: startMail(item.heading, within.origin) };
        within.inMail = item.facts;
      }
    }
  }

  async function readOrNote(part: Part, within: Within): Promise<void> {
    try {
      await read(part, within);
    } catch (error) {
      // Past the limit on links or parts nothing more can be read, so refuse the input rather than give a partial
      // result.
      if (!(error instanceof Refusal) || error.reason === 'links' || error.reason === 'parts') throw error;
      note({ ...within.origin, unread: error.reason, ...(within.depth === 0 && { isRefusal: true }) });
    }
  }

  try {
    for (const input of inputs) {
      const { name: file, page } = input;
      const fileLink = file === undefined || page !== undefined ? undefined : fileLinkTo(file);
      startFile();
      await readOrNote(input, { origin: { file, files: [] }, page, fileLink, lines: 0, depth: 0 });
    }
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.reason };
    throw error;
  }
  const refusal = inputs.length === 1 && contents.unread.find(({ isRefusal }) => isRefusal);
  // A file that can't be read still has a name and a hash to show.
  return refusal && !contents.links.some(({ link }) => link.role === 'attachment')
    ? { refused: refusal.unread as Cause }
    : contents;
}
