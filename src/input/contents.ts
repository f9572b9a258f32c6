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
export interface Within extends Pick<Part, 'page' | 'isRepetition' | 'isDoubtful'> {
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
  /** Records a new mail and returns it. For a mail inside another, returns the outer mail instead. */
  readonly startMail: (heading: Heading['heading'], origin: Origin) => Mail;
  readonly keep: (found: FoundLink, within: Within) => void;
  readonly note: (unread: Unread) => void;
}

/** A doubtful reading takes the memory of about this many nodes. */
const NODES_PER_DOUBT = 8;

export function createCollector(spend: Spend, mailsBefore: number, onLink?: () => void): Collector {
  const [links, unread, mails]: [FoundLink[], Unread[], Mail[]] = [[], [], []];
  /** Each address seen, both with and without its text, so that a doubtful reading is kept only if it is new. */
  const known = new Set<string>();
  /** The links' texts. If a link's text is an address, the mail's plain-text version repeats it as a separate link. */
  const shown = new Set<string | undefined>();
  const noted = new Set<string>();

  /** Each mail has its own result, so a link seen in an earlier one doesn't count as a repetition. */
  function forget(): void {
    for (const seen of [known, shown, noted]) seen.clear();
  }

  function note(part: Unread): void {
    const key = JSON.stringify([part.unread, part.files, part.mail?.number]);
    if (!noted.has(key)) unread.push(part);
    noted.add(key);
  }

  function keep({ isRepetition, ...found }: FoundLink, within: Within): void {
    const { origin, inMail, lines } = within;
    const { text } = found.link;
    const href = URL.parse(found.link.href)?.href ?? found.link.href;
    const isKnown = (isRepetition ?? within.isRepetition) && (known.has(href) || shown.has(found.link.href));
    const isDoubtful = found.isDoubtful || within.isDoubtful || isKnown;
    const key = text ? `${href} ${text}` : href;
    if (isDoubtful && known.has(key)) return;
    // Senders and attachments don't count towards the limit on links, since the limit on parts covers them.
    if (isDoubtful || !isLinkRole(found.link.role)) spend('nodes', NODES_PER_DOUBT);
    else {
      spend('links', 1);
      onLink?.();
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
    startMail(heading, { file, mail: outer }) {
      for (const recipient of heading.recipients) outer?.recipients.add(recipient);
      if (outer) return outer;
      forget();
      const mail = {
        ...heading,
        file,
        authors: new Map<string, string[]>(),
        number: mailsBefore + mails.length + 1,
      };
      mails.push(mail);
      return mail;
    },
  };
}
