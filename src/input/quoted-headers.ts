// A mail that is forwarded or answered in the text has its headers there, in the language of the mail program.
import { emailsIn } from '../url/email';
import type { MailFacts } from '../url/link';
import type { FoundLink, Mail } from './found';
import { mailLinkTo } from './headers';

const HEADER =
  /^[>* \t]{0,20}(?:(from|von|de|差出人|发件人)|to|cc|an|à|pour|para|宛先|收件人|抄送)[*\s]{0,3}[:：](.{1,2000})/gimu;
/** "On Monday at 9:00 AM, Jo <jo@a.example> wrote:". The name starts after the last comma or number. */
const WROTE = /([^\n\d,<>]{0,100}<[^\s<>]{1,64}@[^\s<>]{1,253}>)[^\n<>]{0,20}[:：][ \r]*$/gm;
/** A sender's name may be a false address, and so may the first half of the real one. So this takes the last. */
const LAST_ADDRESS = /^(.*?)[\s<[]*(?:mailto:)?((?:"[^"]*"|[^\s<[":]+)@[^\s<>\]@"]+)[^@]*$/;
const FORWARD = /^(?:\[[^\]]*\]\s*)?(?:fwd?|wg|tr|rv|enc|転送|转发)\s?[:：]/i;
const [MOST_SENDERS, LONGEST_SENDER] = [20, 300];

const addressesIn = (text: string): string[] => emailsIn(text).map(([email]) => email.toLowerCase());

/**
 * Adds the recipients that a mail's text or HTML quotes to those of the mail. Gives the senders that it quotes, if it is a
 * forward or comes from a colleague. A thief's own reply may quote an honest mail.
 */
export function readQuotedHeaders(body: string, mail: Mail, facts: MailFacts): FoundLink[] {
  if (!body.includes('@')) return [];
  const text = body
    .replace(/<\/?(?:br|p|div|tr)\b[^<>]*>/gi, '\n')
    .replace(/<[a-z/][\w:]*(?:\s[^<>]*)?>/gi, '')
    .replace(/&(nbsp|lt|gt|quot);/g, (_, name: string) => ({ lt: '<', gt: '>', quot: '"' })[name] ?? ' ')
    .replace(/<\r?\n[> ]*/g, '<');
  const sender = facts.sender.toLowerCase();
  const isPassedOn =
    FORWARD.test(mail.subject) || facts.recipients.some((site) => sender.endsWith(`@${site}`));
  const senders = Array.from(text.matchAll(WROTE), ([, written = '']) => written.replace(/^ ?[AP]M /, ''));
  for (const [, from, value = ''] of text.matchAll(HEADER))
    if (from) senders.push(value);
    else
      for (const address of addressesIn(value))
        if (isPassedOn || address !== sender) mail.recipients.add(address);
  return (isPassedOn ? senders.slice(0, MOST_SENDERS) : []).flatMap((value) => {
    const [, name = '', address] = LAST_ADDRESS.exec(value.slice(0, LONGEST_SENDER)) ?? [];
    const link = {
      href: mailLinkTo(address ?? ''),
      text: name.replace(/[<[].*|[*"]/g, '').trim(),
      role: 'sender',
    } as const;
    return address ? { link, place: { files: [], field: 'quoted' }, isRepetition: true } : [];
  });
}
