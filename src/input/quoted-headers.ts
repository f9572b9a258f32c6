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
const FORWARD_LINE =
  /^[-> ]{0,20}(?:(?:begin )?forwarded message|weitergeleitete nachricht|mensaje reenviado|message transféré|mensagem encaminhada|転送(?:された)?メッセージ|转发的?邮件)/im;
const [MOST_SENDERS, LONGEST_SENDER] = [20, 300];

/** Keeps the addresses of links, since it matters under whose name they stand. */
const asText = (body: string): string =>
  body
    .replace(/<\/?(?:br|p|div|tr)\b[^<>]*>/gi, '\n')
    .replace(/<[a-z/][\w:]*(?:\s[^<>]*)?>/gi, (tag) => /(?<=href=)"http[^"]*"/i.exec(tag)?.[0] ?? '')
    .replace(
      /&(nbsp|lt|gt|quot|amp);/g,
      (_, name: string) => ({ lt: '<', gt: '>', quot: '"', amp: '&' })[name] ?? ' ',
    )
    .replace(/<\r?\n[> ]*/g, '<');

/** The senders that a text quotes, in order, each with the offset at which their mail starts. */
function sendersIn(text: string): { name: string; address: string; index: number }[] {
  const written = [
    ...Array.from(text.matchAll(WROTE), ({ 1: value = '', index }) => ({
      value: value.replace(/^ ?[AP]M /, ''),
      index,
    })),
    ...[...text.matchAll(HEADER)].flatMap(({ 1: from, 2: value = '', index }) =>
      from ? { value, index } : [],
    ),
  ];
  return written
    .sort((one, other) => one.index - other.index)
    .slice(0, MOST_SENDERS)
    .flatMap(({ value, index }) => {
      const [, name = '', address] = LAST_ADDRESS.exec(value.slice(0, LONGEST_SENDER)) ?? [];
      return address ? { name: name.replace(/[<[].*|[*"]/g, '').trim(), address, index } : [];
    });
}

/**
 * Adds the recipients that a mail's text or HTML quotes to those of the mail. Gives the senders that it quotes, if it is a
 * forward or comes from a colleague. A thief's own reply may quote an honest mail.
 */
export function readQuotedHeaders(body: string, mail: Mail, facts: MailFacts): FoundLink[] {
  const text = body.includes('@') ? asText(body) : '';
  const sender = facts.sender.toLowerCase();
  const isColleague = (address: string): boolean =>
    facts.recipients.some((site) => address.endsWith(`@${site}`));
  const isPassedOn = FORWARD.test(mail.subject) || FORWARD_LINE.test(text) || isColleague(sender);
  for (const [, from, value = ''] of text.matchAll(HEADER))
    for (const [email] of from ? [] : emailsIn(value))
      if (isPassedOn || email.toLowerCase() !== sender) mail.recipients.add(email.toLowerCase());
  if (!isPassedOn) return [];

  const quoted = sendersIn(text);
  const urls = [...text.matchAll(/https?:\/\/[^\s"<>]*[^\s"<>.,;)]/gi)];
  // A URL that stands in several of the mails comes from the earliest, which is quoted last.
  for (const { 0: url, index } of urls) {
    const author = quoted.findLast((one) => one.index < index)?.address.toLowerCase() ?? sender;
    if (!isColleague(author)) mail.authors.set(url, author);
  }
  // Whoever passes a mail on has received it, even if the quoted headers don't say so.
  if ((urls.at(-1)?.index ?? 0) > (quoted[0]?.index ?? Infinity)) mail.recipients.add(sender);
  return quoted.map(({ name, address }) => ({
    link: { href: mailLinkTo(address), text: name, role: 'sender' },
    place: { files: [], field: 'quoted' },
    isRepetition: true,
  }));
}
