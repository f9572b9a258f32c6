export type Cleaning = 'spaces' | 'bullet' | 'quotes' | 'brackets' | 'markdown' | 'defanged' | 'entities';

export interface Cleaned {
  readonly href: string;
  /** The text of a Markdown link. */
  readonly text: string | undefined;
  readonly changes: readonly Cleaning[];
}

const EDGE = /[\s\p{Cf}]/u;

function trim(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && EDGE.test(text.charAt(start))) start++;
  while (end > start && EDGE.test(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

/** A defanged dot: in any kind of brackets, beside one square bracket, after a backslash, or in escaped brackets. */
const DEFANGED_DOT =
  /(?<!_) ?[[({] ?(?:\.|dot) ?[\])}] ?|(?<=[\p{L}\d])(?:\[\.|\.\]|\\\.)(?=[\p{L}\d])|(?:%(?:25)*|[-*])5B(?:\.|%(?:25)*2E)(?:%(?:25)*|[-*])5D/giu;
/** A defanged `http`, such as `hxxp`. The colon after it may be percent-encoded, or escaped in Proofpoint's ways. */
const DEFANGED_HTTP =
  /(?:(?<![a-z])|(?<=%3d))h(?:xx[px]|(?:\*\*|__|\[(?:tt|xx)\]|\[t\]t|t\[t\]|xt|tx)p|ttp(?=[[(]s[\])]))(s|[[(]s[\])])?(?=:|(?:%(?:25)*|[-*])3a)/gi;

/**
 * A host with spaces around its dots. A dot and a space may also end a sentence, so this matches only after `hxxp`,
 * after a name that is not yet a whole host, or where the host starts the text and only a path follows.
 */
const SPACED_HOST = new RegExp(
  [
    String.raw`(?<=\bh[xX]{2}ps?://)[\w.-]{1,200}(?:(?: \. ?| dot )[a-z\d-]{1,63}){1,9}`,
    String.raw`(?<=\bh[txX]{2}ps?://(?!localhost))(?:www\.)?[\w-]{1,63}( \. ?|\. | dot )[a-z\d-]{1,63}(?:\1[a-z\d-]{1,63}){0,8}`,
    String.raw`^[\w.-]{1,200}(?: (?:\.|dot) [a-z\d-]{1,63}){1,9}(?=$|/)`,
  ].join('|'),
  'g',
);

function refangAll(text: string): string {
  return text
    .replace(/ｈｔｔｐ[！-～]+/g, (url) => url.normalize('NFKC'))
    .replace(DEFANGED_DOT, '.')
    .replace(/[[(](:\/\/|:|\/\/?)[\])](?<!\(\/\))/g, '$1')
    .replace(SPACED_HOST, (host) => host.replace(/ dot | ?\. ?/g, '.'))
    .replace(/[[(](?:@|at)[\])]/gi, '@')
    .replace(DEFANGED_HTTP, (_, secure?: string) => (secure ? 'https' : 'http'))
    .replace(/\bfxp(?=s?:\/\/)/gi, 'ftp')
    .replace(/:\\\/\\\/[^\s"]*/g, (url) => url.replaceAll('\\/', '/').replaceAll('\\u0026', '&'));
}

/** The query or fragment of a URL that works as it stands. */
const LIVE_QUERY =
  /(\bhttps?:\/\/[\w-]{1,63}(?:\.[\w-]{1,63}){1,9}(?::\d+)?(?:\/[^\s?#:]{0,2000})?[?#])(\S*)/;
/** A URL, or a site's name that is no pattern such as `^a\.com$`. */
const HOLDS_ADDRESS = /:\/\/|3a|^[^^$*]*[\w-]{2}\.[a-z]{2}[^^$*]*$/i;

/** Undoes the ways in which analysts keep a URL from being clicked, and JSON's escaping of it. */
export function refang(text: string): string {
  const all = refangAll(text);
  if (all === text) return text;
  // In a working URL, a value that only looks defanged is meant as it is written.
  const inValue = (value: string): string => {
    const restored = refangAll(value);
    return HOLDS_ADDRESS.test(restored.slice(0, 300)) ? restored : value;
  };
  return text
    .split(LIVE_QUERY)
    .map((piece, at) => (at % 3 === 2 ? piece.replace(/[^&=#]+/g, inValue) : refangAll(piece)))
    .join('');
}

const MARKDOWN = /^!?\[((?:(?!\]\().){0,2000})\]\(\s?(\S+?)(?:\s"[^"]*")?\s?\)[.,;]?$/s;

/** What may stand around a URL, outermost first. Punctuation after it belongs to the sentence or list. */
const WRAPPINGS: readonly (readonly [Cleaning, RegExp])[] = [
  ['bullet', /^(?:[-*•–>]|\d{1,5}[.)])\s(.+)$/s],
  ['quotes', /^["'`“”‘’„«»「](.+)["'`“”‘’«»」][.,;]?$/s],
  ['brackets', /^<(?:URL:)?(.+)>[.,;]?$/is],
  ['brackets', /^\((.+)\)[.,;]?$/s],
  // Not an IPv6 address.
  ['brackets', /^\[(?![\da-f:.]+\])(.+)\][.,;]?$/is],
  ['markdown', /^\*\*(.+)\*\*$/s],
];

/** Nobody nests more quotes and brackets than this. */
const MOST_WRAPPINGS = 6;

/** Turns a URL as people paste it into the URL that they mean, and says what it changed. */
export function cleanPasted(pasted: string, refangs = true): Cleaned {
  const changes = new Set<Cleaning>();
  let href = pasted;
  let text: string | undefined;
  const apply = (change: Cleaning, next: string): void => {
    if (next !== href) changes.add(change);
    href = next;
  };

  apply('spaces', trim(href));
  if (refangs) apply('defanged', refang(href));
  for (let layer = 0; layer < MOST_WRAPPINGS; layer++) {
    const [, label, target] = MARKDOWN.exec(href) ?? [];
    const [change, pattern] = WRAPPINGS.find(([, wrapping]) => wrapping.test(href)) ?? [];
    if (target !== undefined) {
      text = label;
      apply('markdown', target);
    } else if (change && pattern) apply(change, trim(href.replace(pattern, '$1')));
    else break;
  }
  apply('entities', href.replace(/&(?:amp;|#0*38;|#x0*26;)(?:amp;)*/gi, '&'));
  return { href, text, changes: [...changes] };
}
