// A mail that is forwarded or answered in the text has its headers there, in the language of the mail program.
import { emailsIn } from '../url/email';

/** A mail's own text, or one of the mails that it quotes. */
export interface Quoted {
  readonly name: string;
  /** Empty if only a name is quoted. */
  readonly address: string;
  readonly replyTo: readonly string[];
  readonly recipients: readonly string[];
  /** Its subject or its text says that it passes the next one on. */
  readonly isForward: boolean;
  /** The same, for an answer. In any other mail, a line such as `From:` is only a part of its text. */
  readonly isReply: boolean;
  readonly urls: readonly string[];
}

const field = (names: string): RegExp =>
  new RegExp(String.raw`^[>* \t]{0,20}(?:${names})[*\s]{0,3}[:：](.{1,2000})`, 'gimu');
const FROM = field('from|von|de|差出人|发件人');
const TO = field('to|cc|an|à|pour|para|宛先|收件人|抄送');
const REPLY_TO = field('reply-to|antwort an|responder a|répondre à|返信先|回复');
const SUBJECT = field('subject|betreff|asunto|objet|sujet|assunto|件名|主题');
/** "On Monday at 9:00 AM, Jo <jo@a.example> wrote:". The name starts after the last comma or number. */
const WROTE = /([^\n\d,<>]{0,100}<[^\s<>]{1,64}@[^\s<>]{1,253}>)[^\n<>]{0,20}[:：][ \r]*$/gm;
/** The same with no address, as Thunderbird writes it above the quoted lines. If those start with a header, that counts. */
const SOMEONE_WROTE = /^([^\n<>]{1,200}):(?=\s{1,20}>)(?![\s>*]{1,40}[\p{L}-]{1,12}[*\s]?:(?!\/))/gmu;
/** A sender's name may be a false address, and so may the first half of the real one. So this takes the last. */
const LAST_ADDRESS = /^(.*?)[\s<[]*(?:mailto:)?((?:"[^"]*"|[^\s<[":]+)@[^\s<>\]@"]+)[^@]*$/;
const FORWARD = /^[\s*]*(?:\[[^\]]*\]\s*)?(?:fwd?|wg|tr|rv|enc|転送|转发)\s?[:：]/i;
const REPLY = /^[\s*]*(?:\[[^\]]*\]\s*)?(?:re|aw|res|回复|答复)\s?[:：]/i;
const FORWARD_LINE =
  /^[-> ]{0,20}(?:(?:begin )?forwarded message|weitergeleitete nachricht|mensaje reenviado|message transféré|mensagem encaminhada|転送(?:された)?メッセージ|转发的?邮件)/im;
const [MOST_SENDERS, LONGEST_SENDER] = [20, 300];

/** Keeps the addresses of links, since it matters under whose name they stand. */
const asText = (body: string): string =>
  body
    .replace(/:\s{0,99}<\/th>\s*/gi, ': ')
    .replace(/<\/?blockquote[^<>]*>/gi, '\n>\n')
    .replace(/<\/?(?:br|p|div|tr)\b[^<>]*>/gi, '\n')
    .replace(/<[a-z/][\w:]*(?:\s[^<>]*)?>/gi, (tag) => /(?<=href=)"http[^"]*"/i.exec(tag)?.[0] ?? '')
    .replace(/&(nbsp|lt|gt|quot);/g, (_, name: string) => ({ lt: '<', gt: '>', quot: '"' })[name] ?? ' ')
    .replace(/<\r?\n[> ]*/g, '<');

const urlsIn = (text: string): string[] =>
  text.replaceAll('&amp;', '&').match(/https?:\/\/[^\s"<>]*[^\s"<>.,;)]/gi) ?? [];

const valuesOf = (text: string, header: RegExp): string[] =>
  Array.from(text.matchAll(header), ([, value = '']) => value);
const addressesIn = (text: string, header: RegExp): string[] =>
  emailsIn(valuesOf(text, header).join()).map(([email]) => email.toLowerCase());

/** Cuts a mail's text or HTML at each sender that it quotes. The first piece is the mail's own. */
export function mailsQuotedIn(body: string, sender: string, subject: string): Quoted[] {
  const text = asText(body);
  const senders = [FROM, WROTE, SOMEONE_WROTE]
    .flatMap((start) => [...text.matchAll(start)])
    .sort((one, other) => one.index - other.index)
    .slice(0, MOST_SENDERS)
    .map(({ 0: line, 1: value = '', index }) => {
      const [, name = '', address = ''] =
        LAST_ADDRESS.exec(value.replace(/^ ?[AP]M /, '').slice(0, LONGEST_SENDER)) ?? [];
      return {
        name: name.replace(/[<[].*|[*"]/g, '').trim(),
        address,
        index,
        isAnswered: line.startsWith(value),
      };
    });
  const starts = [{ name: '', address: sender, index: 0, isAnswered: false }, ...senders];
  const pieces = starts.map(({ index, isAnswered }, at) => {
    const piece = text.slice(index, senders[at]?.index);
    // An answer may stand below the lines that it quotes.
    const end = isAnswered && piece.includes('\n>') ? piece.indexOf('\n', piece.lastIndexOf('\n>') + 1) : -1;
    return end < 0 ? [piece, ''] : [piece.slice(0, end), piece.slice(end)];
  });
  return starts.map(({ name, address }, at) => {
    const own = [pieces[at]?.[0], pieces[at + 1]?.[1]].join('\n');
    const topic = at === 0 ? subject : (valuesOf(own, SUBJECT)[0] ?? '');
    return {
      name,
      address,
      replyTo: addressesIn(own, REPLY_TO).slice(0, 1),
      recipients: addressesIn(own, TO),
      isForward: FORWARD.test(topic) || FORWARD_LINE.test(own),
      isReply: REPLY.test(topic) || senders[at]?.isAnswered === true,
      urls: urlsIn(own),
    };
  });
}
