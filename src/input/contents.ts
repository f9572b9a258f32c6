import { undecoded } from '../rules/limit/not-checked';
import type { MailFacts } from '../url/link';
import { isLinkRole, type FoundLink, type Mail, type Origin, type Unread } from './found';
import type { Spend } from './limits';
import type { Heading, Part } from './part';

export interface Contents {
  readonly links: readonly FoundLink[];
  readonly unread: readonly Unread[];
  readonly mails: readonly Mail[];
}

/** Where a part lies within the input. */
export interface Within extends Pick<Part, 'page' | 'isRepetition'> {
  origin: Origin;
  /** Of the innermost mail. */
  inMail?: MailFacts | undefined;
  readonly fileLink?: string | undefined;
  /** How many lines of the file come before this part. */
  readonly lines: number;
  readonly depth: number;
}

/** Collects what the format readers find, and drops repeated notes and doubtful links. */
export interface Collector {
  readonly contents: Contents;
  readonly startFile: () => void;
  /** Records a new mail and returns it. For a mail inside another, returns the outer mail instead. */
  readonly startMail: (heading: Heading['heading'], origin: Origin) => Mail;
  readonly keep: (found: FoundLink, within: Within) => void;
  readonly note: (unread: Unread) => void;
}

/** A doubtful reading takes the memory of about this many nodes. */
const NODES_PER_DOUBT = 8;

export function createCollector(spend: Spend, onProgress?: (links: number) => void): Collector {
  const [links, unread, mails]: [FoundLink[], Unread[], Mail[]] = [[], [], []];
  /** Each address seen, both with and without its text, so that a doubtful reading is kept only if it is new. */
  const known = new Set<string>();
  /** The links' texts. If a link's text is an address, the mail's plain-text version repeats it as a separate link. */
  const shown = new Set<string | undefined>();
  const noted = new Set<string>();
  let [linkCount, mailCount] = [0, 0];

  /** Each file and each mail has its own result, so a link seen in an earlier one doesn't count as a repetition. */
  function forget(): void {
    for (const seen of [known, shown, noted]) seen.clear();
  }

  function note(part: Unread): void {
    const key = JSON.stringify([part.unread, part.files, part.mail?.number]);
    if (!noted.has(key)) unread.push(part);
    noted.add(key);
  }

  function keep(found: FoundLink, { origin, inMail, lines, isRepetition }: Within): void {
    const { href, text } = found.link;
    const isDoubtful = found.isDoubtful ?? (isRepetition && (known.has(href) || shown.has(href)));
    const key = text ? `${href} ${text}` : href;
    if (isDoubtful && known.has(key)) return;
    // Senders and attachments don't count towards the limit on links, since the limit on parts covers them.
    if (isDoubtful || !isLinkRole(found.link.role)) spend('nodes', NODES_PER_DOUBT);
    else {
      spend('links', 1);
      onProgress?.(++linkCount);
    }
    known.add(key);
    if (!isDoubtful) {
      known.add(href);
      shown.add(text);
      if (undecoded(found.link)) note({ ...origin, unread: 'encoding' });
    }
    const { line } = found.place;
    const place = { ...found.place, ...origin, ...(line && { line: lines + line }) };
    const link = inMail ? { ...found.link, inMail } : found.link;
    links.push({ ...found, link, place, ...(isDoubtful && { isDoubtful }) });
  }

  return {
    contents: { links, unread, mails },
    keep,
    note,
    startFile() {
      forget();
      mailCount = 0;
    },
    startMail(heading, { file, mail: outer }) {
      for (const recipient of heading.recipients) outer?.recipients.add(recipient);
      if (outer) return outer;
      forget();
      const mail = { ...heading, file, number: ++mailCount };
      mails.push(mail);
      return mail;
    },
  };
}
