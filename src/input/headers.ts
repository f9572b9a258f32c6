import { addressParser, type Address, type Email } from 'postal-mime';
import { authenticationIn } from './authentication';
import type { FoundLink } from './found';
import type { Item } from './part';
import { linksInProse } from './prose';

export type Headers = Pick<Email, 'from' | 'replyTo' | 'subject' | 'date'> & {
  readonly headers: readonly { readonly key: string; readonly value: string }[];
};

const RECIPIENT_FIELD = /^(?:(?:resent-)?(?:to|cc|bcc)|delivered-to|(?:x-)?(?:original|envelope)-to)$/;
/** Headers that mark a mailing list. `List-Unsubscribe` is left out, since advertising has it too. */
const LIST_FIELD = /^(?:list-post|list-id|mailing-list)$/;
const SERVER_MAILBOX = /^(?:postmaster|mailer-daemon|microsoftexchange[\da-f]{32})@/i;

/** The first label of an address's domain, which `firm.example` and `firm.onmicrosoft.com` share. */
const firmAt = (address: string): string => address.toLowerCase().replace(/^.*@/, '').replace(/\..*/, '');

const mailboxesIn = (addresses: readonly (Address | undefined)[]): { name: string; address: string }[] =>
  addresses
    .flatMap((address) => address?.group ?? address ?? [])
    .flatMap(({ name, address }) => (address ? { name, address } : []));

/** Escapes `%`, `?` and `#`, which an email address may contain but which have a meaning in a URL. */
const mailLinkTo = (address: string): string => `mailto:${address.replace(/[%?#]/g, encodeURIComponent)}`;

/** A mail's heading, its senders as links, and the links in its subject. */
export function* itemsInHeaders({
  from,
  replyTo = [],
  subject = '',
  date = '',
  headers,
}: Headers): Generator<Item> {
  const senders = mailboxesIn([from]);
  const { name = from?.name ?? '', address = '' } = senders[0] ?? {};
  const recipients = headers.flatMap(({ key, value }) =>
    RECIPIENT_FIELD.test(key) ? mailboxesIn(addressParser(value)) : [],
  );
  // Each server adds its header above the earlier ones. Use only the topmost, since the sender can forge the rest.
  const topmost = headers.find(({ key }) => key === 'authentication-results');
  const authentication = topmost ? authenticationIn(topmost.value) : null;
  const isOwnServer =
    SERVER_MAILBOX.test(address) &&
    recipients.some((recipient) => firmAt(recipient.address) === firmAt(address));
  yield {
    heading: {
      subject,
      date,
      from: name && address ? `${name} <${address}>` : name || address,
      recipients: new Set(recipients.map((recipient) => recipient.address.toLowerCase())),
    },
    facts: {
      sender: address,
      isFromList: headers.some(({ key }) => LIST_FIELD.test(key)),
      isFromOwnServer: isOwnServer && !/fail/.test([authentication?.spf, authentication?.dmarc].join()),
      authentication,
    },
  };
  const asLinks = (mailboxes: typeof senders, role: 'sender' | 'reply-to'): FoundLink[] =>
    mailboxes.map((mailbox) => ({
      link: { href: mailLinkTo(mailbox.address), text: mailbox.name, role },
      place: { files: [], field: role === 'sender' ? 'from' : role },
    }));
  // Judge a sender with a name but no address only in real mail. In copied text, the address may just be left out.
  const hasOnlyName =
    senders.length === 0 &&
    name !== '' &&
    headers.some(({ key }) => key === 'received' || key === 'mime-version');
  yield* asLinks(hasOnlyName ? [{ name, address: '' }] : senders, 'sender');
  yield* asLinks(mailboxesIn(replyTo), 'reply-to');
  for (const link of linksInProse(subject)) yield { link, place: { files: [], field: 'subject' } };
}
