// Text that holds other text in a form of its own: mail source among other lines, JSON, and calendars.

const HEADER = /^(?:[\w-]+:|[ \t]+\S)/;
const HEADERS = /^(?:From .*\r?\n)?(?:[\w-]+:.*\r?\n(?:[ \t].*\r?\n)*)+\r?\n/;
const LONGEST_HEADERS = 500_000;

/** Where the headers start that name an encoding of MIME's, or -1. */
function startOfMime(text: string): number {
  const at = text.search(/^(?:mime-version|content-transfer-encoding):/im);
  const lines = text.slice(0, Math.max(0, at)).split('\n').slice(0, -1);
  const before = lines.slice(0, lines.findLastIndex((line) => !HEADER.test(line)) + 1);
  return at < 0 ? at : before.reduce((length, line) => length + line.length + 1, 0);
}

/** The source of a mail, with what a person wrote before and after it. Null if the text holds none. */
export function mailIn(text: string): Record<'before' | 'source' | 'after', string> | null {
  for (const find of [(all: string) => all.search(/\S/), startOfMime]) {
    const start = find(text);
    const [headers = ''] = start < 0 ? [] : (HEADERS.exec(text.slice(start, start + LONGEST_HEADERS)) ?? []);
    if (!/^(?:received|mime-version|content-type):|^from:.*@/im.test(headers)) continue;
    const boundary = /boundary="?([^"\r\n;]+)/i.exec(headers)?.[1];
    const closing = boundary === undefined ? -1 : text.indexOf(`--${boundary}--`, start);
    // In a mailbox, the next mail starts with a line of its own kind.
    const next = headers.startsWith('From ') ? text.slice(start + 1).search(/^From \S+ .*\d{4}\r?$/m) : -1;
    const end =
      closing >= 0 ? closing + `--${boundary}--`.length : next >= 0 ? start + 1 + next : text.length;
    return { before: text.slice(0, start), source: text.slice(start, end), after: text.slice(end) };
  }
  return null;
}

/** The strings in JSON that may hold an address, with their escapes undone. Null if it is none, or is a link for `inspect`. */
export function stringsInJson(text: string): string[] | null {
  if (!/^\s*[[{]/.test(text)) return null;
  const strings: string[] = [];
  try {
    const data: unknown = JSON.parse(text, (_, value: unknown) => {
      if (typeof value === 'string' && /[.:]/.test(value)) strings.push(value);
      return value;
    });
    return 'href' in Object(data) ? null : strings;
  } catch {
    return null;
  }
}

/** A calendar or a contact card folds its lines anywhere, even inside a host. */
export function unfolded(text: string): string {
  if (!/^\s*BEGIN:V(?:CALENDAR|CARD)/i.test(text)) return text;
  return text
    .replace(/\r?\n[ \t]/g, '')
    .replace(/\\([n,;])/gi, (_, escaped: string) => (/n/i.test(escaped) ? ' ' : escaped));
}
