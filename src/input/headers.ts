import { addressParser, type Address, type Email } from 'postal-mime';
import { parseHost, siteOf } from '../url/host';
import { authenticationIn } from './authentication';
import type { FoundLink } from './found';
import type { Item } from './part';
import { linksInProse } from './prose';

export type Headers = Pick<Email, 'from' | 'replyTo' | 'subject' | 'date'> & {
  readonly headers: readonly { readonly key: string; readonly value: string }[];
};

const RECIPIENT_FIELD = /^(?:(?:resent-)?(?:to|cc|bcc)|delivered-to|(?:x-)?(?:original|envelope)-to)$/;

/** The registrable domain of the first email address in a text, or nothing. */
function siteIn(text = ''): string {
  const domain = /@([^\s<>?,;]+)/.exec(text)?.[1];
  const host = domain && parseHost(domain);
  return host ? siteOf(host) : '';
}

/** A mail program may show a group's name in place of a member's, so both count. */
const mailboxesIn = (addresses: readonly (Address | undefined)[]): { name: string; address: string }[] =>
  addresses.flatMap((one) =>
    (one?.group ?? (one ? [one] : [])).flatMap(({ name, address }) =>
      address ? { name: [one?.group && one.name, name].filter(Boolean).join(': '), address } : [],
    ),
  );

/** A quoted name may hold spaces and commas, which would part it into several addresses. */
const unparted = (address: string): string => address.replace(/[\s,;<>/](?=.*@)/g, '_');

/** Escapes `%`, `?` and `#`, which an email address may contain but which have a meaning in a URL. */
export const mailLinkTo = (address: string): string =>
  `mailto:${unparted(address).replace(/[%?#]/g, encodeURIComponent)}`;

/** A mail's heading, its senders as links, and the links in its subject. */
export function* itemsInHeaders({
  from,
  replyTo = [],
  subject = '',
  date = '',
  headers,
}: Headers): Generator<Item> {
  const valuesOf = (field: string): string[] =>
    headers.flatMap(({ key, value }) => (key === field ? value : []));
  // Mail programs differ in which of several senders they show.
  const written = valuesOf('from').flatMap((value) => addressParser(value));
  const senders = mailboxesIn(written.length > 0 ? written : [from]);
  const { name = from?.name ?? '', address = '' } = senders[0] ?? {};
  const recipients = headers.flatMap(({ key, value }) =>
    RECIPIENT_FIELD.test(key) ? mailboxesIn(addressParser(value)) : [],
  );
  // Only the receiving server can write above the topmost `Received`.
  const stamped = headers.slice(
    0,
    Math.max(
      0,
      headers.findIndex(({ key }) => key === 'received'),
    ),
  );
  yield {
    heading: {
      subject,
      date,
      from: name && address ? `${name} <${address}>` : name || address,
      recipients: new Set(recipients.map((recipient) => recipient.address.toLowerCase())),
    },
    facts: {
      sender: address,
      recipients: [...new Set(recipients.map((recipient) => siteIn(recipient.address)))],
      receiver: siteIn(stamped.find(({ key }) => RECIPIENT_FIELD.test(key))?.value),
      list: siteIn(valuesOf('list-post')[0]),
      authentication: authenticationIn(valuesOf('authentication-results')),
    },
  };
  // With no name, a mail program shows the address, whose first half may be another address.
  const asLinks = (mailboxes: typeof senders, role: 'sender' | 'reply-to'): FoundLink[] =>
    mailboxes.map((mailbox) => ({
      link: {
        href: mailLinkTo(mailbox.address),
        text: mailbox.name || (/^"?([^"]*@[^"]*)"?@[^@]*$/.exec(mailbox.address)?.[1] ?? ''),
        role,
      },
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
