// A mail that is forwarded or answered in the text has its headers there, in the language of the mail program.
import { emailsIn } from '../url/email';
import type { Mail } from './found';

const HEADER =
  /^[>* \t]{0,20}(?:(from|von|de|差出人|发件人)|to|cc|an|à|pour|para|宛先|收件人|抄送)[*\s]{0,3}[:：](.{1,2000})/gimu;

/** Adds the senders and recipients that a mail's text or HTML quotes to those of the mail. */
export function noteQuotedHeaders(body: string, { quotedSenders, recipients }: Mail): void {
  if (!body.includes('@')) return;
  const text = body
    .replace(/<\/?(?:br|p|div|tr)\b[^<>]*>/gi, '\n')
    .replace(/<[a-z/][\w:]*(?:\s[^<>]*)?>|&nbsp;|&[lg]t;/gi, ' ');
  for (const [, from, value = ''] of text.matchAll(HEADER)) {
    const addresses = emailsIn(value).map(([email]) => email.toLowerCase());
    // A sender's name may be a false address. The real one comes after it.
    for (const address of from ? addresses.slice(-1) : addresses)
      (from ? quotedSenders : recipients).add(address);
  }
}
