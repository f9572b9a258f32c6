// Finds content that a script, an attribute or JSON holds in base64 or percent-encoding.
import { bytesAtStart } from '../url/base64';
import { percentDecode } from '../url/percent';
import type { Part } from './part';

/** A whole string, or all of a `data:` address after its type. Written as `{16,}`, it would overflow the stack on megabytes. */
const BASE64 = /(?<=["'`]|base64,)[\w+/-]{16}[\w+/-]*={0,2}(?=\\?["'`]|$)/g;
const ESCAPED = /(?<=["'`])[^"'`\s%]{0,20}(?:%[\da-f]{2}|\\x[\da-f]{2})[^"'`]*/gi;
const FILE_START = /^(?:PK[^ -~]{2}|%PDF-|MZ.\0|.PNG\r|\xff\xd8\xff|GIF8|\xd0\xcf.\xe0)/s;
/** Matches an address, markup, a mail header or more encoded text. Keys and hashes decode to none of these. */
const WORTH_READING = /:\/\/|<[a-z!]|[\w-]\.[a-z]{2,}\/|^[\w+/=]{16}[\w+/=]*$|%[\da-f]{2}|^[\w-]+: |atob\(/i;

/** Decoded text may be markup, a mail or more of the script. */
function asPart(text: string, line: number): Part {
  const isScript = !/^\s*(?:<|[\w-]+: )/.test(text);
  const code = /^\S*$/.test(text) && !/["'`]/.test(text) ? `"${text}"` : text;
  return isScript ? { content: code, type: 'script', line } : { content: text, line };
}

export function* partsEncodedIn(code: string, line: number): Generator<Part> {
  for (const [base64] of code.matchAll(BASE64)) {
    const content = bytesAtStart(base64);
    if (FILE_START.test(String.fromCharCode(...content.subarray(0, 8)))) yield { content, line };
    else {
      const text = new TextDecoder().decode(content);
      if (!/[\0\ufffd]/.test(text.slice(0, 30)) && WORTH_READING.test(text)) yield asPart(text, line);
    }
  }
  for (const [escaped] of code.matchAll(ESCAPED)) {
    // An address with escapes in its path has been read as it stands.
    if (escaped.includes('://') && !/%3c/i.test(escaped.slice(0, 20))) continue;
    const text = percentDecode(escaped.replaceAll('\\x', '%'));
    if (text !== escaped && WORTH_READING.test(text)) yield asPart(text, line);
  }
}
