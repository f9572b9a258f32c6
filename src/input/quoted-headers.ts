// A mail that is forwarded or answered in the text has its headers there, in the language of the mail program.
import { emailsIn } from '../url/email';
import type { MailFacts } from '../url/link';
import type { FoundLink, Mail } from './found';

const HEADER =
  /^[>* \t]{0,20}(?:(from|von|de|差出人|发件人)|to|cc|an|à|pour|para|宛先|收件人|抄送)[*\s]{0,3}[:：](.{1,2000})/gimu;
/** "On Monday, Jo <jo@a.example> wrote:" */
const WROTE = /<([^\s<>]{1,64}@[^\s<>]{1,253})>[^\n<>]{0,20}[:：][ \r]*$/gm;
const FORWARD = /^(?:\[[^\]]*\]\s*)?(?:fwd?|wg|tr|rv|enc|転送|转发)\s?[:：]/i;
const MOST_SENDERS = 20;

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
    .replace(/&(nbsp|lt|gt|quot);/g, (_, name: string) => ({ lt: '<', gt: '>', quot: '"' })[name] ?? ' ');
  const sender = facts.sender.toLowerCase();
  const isPassedOn =
    FORWARD.test(mail.subject) || facts.recipients.some((site) => sender.endsWith(`@${site}`));
  const senders = Array.from(text.matchAll(WROTE), ([, address = '']) => address);
  for (const [, from, value = ''] of text.matchAll(HEADER))
    if (from) senders.push(value);
    else
      for (const address of addressesIn(value))
        if (isPassedOn || address !== sender) mail.recipients.add(address);
  return (isPassedOn ? senders.slice(0, MOST_SENDERS) : []).flatMap((value) => {
    // A sender's name may be a false address. The real one comes after it.
    const last = emailsIn(value).at(-1);
    const name = value
      .slice(0, last?.index)
      .replace(/[<[].*|[*"]/gs, '')
      .trim();
    const link = { href: `mailto:${last?.[0]}`, text: name, role: 'sender' } as const;
    return last ? { link, place: { files: [], field: 'quoted' }, isRepetition: true } : [];
  });
}
