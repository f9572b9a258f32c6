// Works out who passed a forwarded mail on, and who wrote it.
import type { MailFacts } from '../url/link';
import { authorKey, type FoundLink, type Mail } from './found';
import { mailLinkTo } from './headers';
import { mailsQuotedIn, type Quoted } from './quoted-mails';

const addressesOf = ({ address, replyTo }: Quoted): string[] =>
  address ? [address.toLowerCase(), ...replyTo] : [];
const hostOf = (url: string): string | undefined => URL.parse(url)?.hostname;

function rowsFor({ name, address, replyTo }: Quoted): FoundLink[] {
  const links = [
    { href: mailLinkTo(address), text: name, role: 'sender' } as const,
    ...replyTo.map((one) => ({ href: mailLinkTo(one), role: 'reply-to' }) as const),
  ];
  return links.map((link) => ({ link, place: { files: [], field: 'quoted' }, isRepetition: true }));
}

/**
 * Adds the recipients and the authors that a mail's text or HTML quotes to those of the mail. Gives the senders that it
 * quotes, if it is a forward or comes from a colleague. A thief's own reply may quote an honest mail.
 */
export function readQuotedHeaders(body: string, mail: Mail, facts: MailFacts): FoundLink[] {
  const sender = facts.sender.toLowerCase();
  const firm = facts.recipients.find((site) => sender.endsWith(`@${site}`));
  const isColleague = ({ address }: Quoted): boolean =>
    firm !== undefined && address.toLowerCase().endsWith(`@${firm}`);
  const chain = mailsQuotedIn(body, sender, mail.subject);
  // The original is the first mail that is more than a forward of the next.
  const depth = chain.findIndex((one, at) => at === chain.length - 1 || !(one.isForward || isColleague(one)));
  for (const address of chain.flatMap(({ recipients }) => recipients))
    if (depth > 0 || address !== sender) mail.recipients.add(address);

  const credit = (one: Quoted, url?: string): unknown =>
    mail.authors.set(authorKey(facts.sender, url), isColleague(one) ? [] : addressesOf(one));
  const passedOn = new Set(chain.slice(depth).flatMap(({ urls }) => urls.map(hostOf)));
  // What stands below a mail that neither answers nor forwards is all its own text.
  const last = chain.find((one, at) => at >= depth && !one.isReply && !one.isForward);
  let author: Quoted | undefined;
  // A link that stands in several of the mails comes from the earliest, which is quoted last.
  for (const [at, one] of chain.length > 1 ? chain.entries() : []) {
    if (!author || author !== last) author = one;
    if (at === depth) credit(one);
    // Whoever forwards a link may write it again in another form. But a thief may add one above a pretended forward.
    for (const url of one.urls) if (at >= depth || !passedOn.has(hostOf(url))) credit(author, url);
    // Whoever passes a link on has received it, even if the quoted headers don't say so.
    if (at < depth && passedOn.size > 0) mail.recipients.add(one.address.toLowerCase());
  }
  return depth > 0
    ? chain
        .slice(1)
        .filter(({ address }) => address)
        .flatMap(rowsFor)
    : [];
}
