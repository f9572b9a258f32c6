import { createCollector, type Contents, type Within } from './contents';
import { FORMATS } from './formats';
import { createBudget, LIMITS, Refusal } from './limits';
import { sourceOf, type Format, type Item, type Part, type PictureTools } from './part';
import { itemsInPicture } from './qr-codes';
import { readQuotedHeaders } from './quoted-headers';

const fileLinkTo = (name: string): string =>
  `file:///${encodeURIComponent(name.replace(/^.*[/\\]/s, '').toWellFormed())}`;

async function sha256Of(content: Uint8Array): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', content as Uint8Array<ArrayBuffer>);
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function inside(outer: Within, { name, line, page, isAttachment, isRepetition, isDoubtful }: Part): Within {
  const { origin } = outer;
  return {
    ...outer,
    origin: name === undefined ? origin : { ...origin, files: [...origin.files, name] },
    fileLink: isAttachment && name ? fileLinkTo(name) : outer.fileLink,
    lines: line === undefined ? 0 : outer.lines + line - 1,
    depth: outer.depth + 1,
    page: page ?? outer.page,
    isRepetition: isRepetition ?? outer.isRepetition ?? false,
    isDoubtful: isDoubtful === true || outer.isDoubtful === true,
  };
}

interface Options {
  /** How many mails of its mailbox came before the input. */
  readonly mailsBefore?: number;
  readonly onLink?: (() => void) | undefined;
}

/** Finds the links in pasted text, a file or one mail of a mailbox. A part that can't be read is named, and the rest go on. */
export async function readInput(
  input: Part,
  tools: PictureTools,
  { mailsBefore = 0, onLink }: Options = {},
): Promise<Contents> {
  const spend = createBudget();
  const { contents, keep, note, startMail } = createCollector(spend, mailsBefore, onLink);

  /**
   * Hashes a file, and has its name judged. A list or a mail given as input gets its own row only if its name warns.
   */
  async function takeAsFile(part: Part, kind: Format['kind'], within: Within): Promise<void> {
    const { name, content, isAttachment } = part;
    if (name === undefined || !(isAttachment ?? within.depth === 0)) return;
    const hasRow = isAttachment === true || (kind === 'file' && content.length > 0);
    // Blocking the hash of an empty file would block every empty file.
    const isHashed = typeof content !== 'string' && content.length > 0 && (hasRow || kind === 'page');
    within.origin = { ...within.origin, sha256: isHashed ? await sha256Of(content) : undefined };
    const link = { href: fileLinkTo(name), role: 'attachment' } as const;
    keep({ link, place: { files: [], field: 'name' }, ...(!hasRow && { isDoubtful: true }) }, within);
  }

  async function read(part: Part, within: Within): Promise<void> {
    if (within.depth >= LIMITS.depth) throw new Refusal('depth');
    if (part.content.length > LIMITS.megabytes * 1e6) throw new Refusal('megabytes');
    spend('parts', 1);
    spend('megabytes', part.content.length / 1e6);
    const source = sourceOf({ ...part, page: within.page, isDoubtful: within.isDoubtful === true });
    const format = part.format ?? FORMATS.find(({ fits }) => fits(source));
    await takeAsFile(part, format?.kind, within);
    if (part.unreadable) throw new Refusal(part.unreadable);
    if (part.content.length === 0 && part.name !== undefined && !part.isChosen) return;
    const [{ mail }, { inMail }] = [within.origin, within];
    // What a server found of this mail says nothing about one that it quotes.
    if (mail && inMail && part.name === undefined && part.type !== 'mail')
      await take(readQuotedHeaders(source.text(), mail, inMail), {
        ...within,
        inMail: { ...inMail, authentication: null },
      });
    const fileLink = within.fileLink ?? (within.inMail && fileLinkTo(''));
    await take(format?.read(Object.assign(source, { fileLink }), spend, tools) ?? [], within);
  }

  async function take(items: Iterable<Item> | AsyncIterable<Item>, within: Within): Promise<void> {
    for await (const item of items)
      if ('link' in item) keep(item, within);
      else if ('content' in item) await readOrNote(item, inside(within, item));
      // One code may be painted twice: by its dark parts, and by its light ones.
      else if ('data' in item) await take(itemsInPicture(item, tools), { ...within, isRepetition: true });
      else if (within.isDoubtful) continue;
      else if ('unread' in item) note({ ...item, ...within.origin });
      else {
        within.origin = { ...within.origin, sha256: undefined, mail: startMail(item.heading, within.origin) };
        within.inMail = item.facts;
      }
  }

  async function readOrNote(part: Part, within: Within): Promise<void> {
    try {
      await read(part, within);
    } catch (error) {
      // Past the limit on links or parts nothing more can be read, so refuse the input rather than give a partial
      // result.
      if (!(error instanceof Refusal) || error.reason === 'links' || error.reason === 'parts') throw error;
      if (!within.isDoubtful)
        note({ ...within.origin, unread: error.reason, ...(within.depth === 0 && { isRefusal: true }) });
    }
  }

  const { name: file, page } = input;
  const fileLink = file === undefined || page !== undefined ? undefined : fileLinkTo(file);
  try {
    await readOrNote(input, { origin: { file, files: [] }, page, fileLink, lines: 0, depth: 0 });
    return contents;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const mails = contents.mails.length === 1 ? contents.mails : [];
    return {
      links: [],
      mails,
      unread: [{ unread: error.reason, file, mail: mails[0], files: [], isRefusal: true }],
    };
  }
}
