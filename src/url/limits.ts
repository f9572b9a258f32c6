// The content script bundles this file, so it imports nothing.

/** Chrome refuses to open a longer URL. */
export const MAX_URL_LENGTH = 2 * 1024 * 1024;
/** Far more than a person reads of a link's text. */
export const MAX_TEXT_LENGTH = 2000;
/** This many of a page's links say enough about where its links lead. */
export const MOST_PAGE_LINKS = 200;

/** A full stop, or what passes for one. Text without any states no address. */
export const DOT = /[.。．｡․﹒ꓸ܁܂۔]/;
export const DOT_INSIDE_WORD = new RegExp(`${DOT.source}\\S`);

/** Far more than the 253 characters of the longest host that resolves. */
const AUTHORITY_KEPT = 1024;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}+/gu;

/** Controls, and marks with no letter to sit on or beyond the six that any script puts on one. */
const WITHOUT_WIDTH = /[^\P{C}\s\p{Co}\p{Cn}]|(?<![\p{L}\p{N}]\p{M}{0,5})[\p{Mn}\p{Me}]/gu;

function withoutMiddle(text: string): string {
  return text.length > 2 * AUTHORITY_KEPT
    ? text.slice(0, AUTHORITY_KEPT) + text.slice(-AUTHORITY_KEPT)
    : text;
}

/** The parser drops invisible characters from a host, escaped or not, and leading zeros from a port. */
function withoutPadding(hostAndPort: string): string {
  let host = hostAndPort;
  try {
    host = host.replace(/%[c-f][\da-f](?:%[89ab][\da-f]){1,3}/gi, decodeURIComponent);
  } catch {
    // Bytes that aren't UTF-8 make the host invalid, however it is cut.
  }
  return host.replace(INVISIBLE, '').replace(/:0+(?=\d)/, ':');
}

/**
 * Cuts an overlong href to the limit. Padding is squeezed out of everything before the path first,
 * so that the cut can't fall in front of the host.
 */
export function fitHref(href: string, limit = MAX_URL_LENGTH): string {
  if (href.length <= limit) return href;

  const stripped = href.replace(/^[\0- ]+/, '').replace(/[\t\n\r]+/g, '');
  const [front = '', scheme = '', slashes = '', authority = ''] =
    /^([a-z][a-z\d+.-]*:)?([/\\]*)([^/\\?#]*)/i.exec(stripped) ?? [];
  const hostStart = authority.lastIndexOf('@') + 1;
  const userinfo = withoutMiddle(authority.slice(0, hostStart));
  const host = withoutMiddle(withoutPadding(authority.slice(hostStart)));
  return (scheme + slashes.slice(0, 3) + userinfo + host + stripped.slice(front.length)).slice(0, limit);
}

/** Link text as it is displayed: right-to-left overrides applied, nothing invisible, single spaces. */
export function fitText(text: string): string {
  if (text.length <= MAX_TEXT_LENGTH && !/[^!-~ ]| {2}/.test(text)) return text.trim();
  return (
    text
      .replace(/\u202e([^\u202c\n]*)/g, (_, run: string) => Array.from(run).reverse().join(''))
      .replace(INVISIBLE, '')
      .replace(WITHOUT_WIDTH, '')
      // A hair space is too thin to be seen as a gap between words.
      .replaceAll('\u200a', '')
      .replace(/[\s\u2800]+/g, ' ')
      .trim()
      .slice(0, MAX_TEXT_LENGTH)
  );
}
