import { LinkifyIt } from 'linkify-it';
import type { Link } from '../url/link';
import { MAX_TEXT_LENGTH, MAX_URL_LENGTH } from '../url/limits';
import {
  BARE_SCHEMES,
  beforeNextAddress,
  hasScheme,
  isAddress,
  isBareAddress,
  isHalfHost,
} from './addresses';
import { cleanPasted, refang } from './clean';

const CJK = String.raw`\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}`;
const LETTER = String.raw`(?:(?![${CJK}])[\p{L}\p{M}\d_\ufffd-])`;

/**
 * Where an address may start. The linkifier misses the odd hosts that matter most here, so it is used only to find
 * where an address ends.
 */
const START = new RegExp(
  [
    String.raw`https?:(?=\S)`,
    String.raw`(?<![a-z\d])(?:(?![a-z\d+.-]{0,30}https?:)[a-z][a-z\d+-]{1,30}://|(?:${BARE_SCHEMES}):(?=\S))`,
    String.raw`(?<!${LETTER}|[@$%]|(?:${LETTER}|[.)\]])[./\\])(?<bare>${LETTER}{1,63}(?:\.${LETTER}{1,63}){1,9})(?!${LETTER}|[(=]|\.${LETTER})`,
  ].join('|'),
  'giu',
);

/**
 * The longest text that could be one address. It stops at a space, a quote, the next address, or Chinese, Japanese or
 * Korean text that follows without a space and is not part of a user name.
 */
const RUN = new RegExp(
  String.raw`^(?:(?![,;|([']https?://|'\.\w{1,30}\(|(?<=[a-z\d])[${CJK}](?!(?<=//[^/]{1,300})[^\s/?#@、，。]{0,200}@))(?:[^\s\p{Cc}\p{Extended_Pictographic}を<>"\x60“”„«»、，；：！？（）「」『』【】《》。…]|(?<=://[\w.。-]{1,99})。(?=[a-z]{2,})(?!http)))+`,
  'iu',
);
/** The scheme, userinfo, host and port. */
const FRONT =
  /^(?:[a-z][a-z\d+.-]*:[/\\]*)?(?:[^/?#]*@)?(?:\[[\da-f:.]+\]|(?:(?!\.\.)[^/?#,;:!()[\]{}'|*])*[^/?#,;:!()[\]{}'|*.])?(?::\d+)?/i;
/** A dash with no more of a host after it, or the mark of a footnote or a trade mark. */
const AFTER_HOST = /\.?(?:[—–][^.@]{0,200}|[¹²³⁰-⁹†‡™®]{1,9})$/;
/** What a sentence, a bracket or Markdown puts after an address. */
const AFTERWARDS = /^[.,;:!?*~\\]*(?:[)\]}'’|]|$)/;

/** A plain host to put in front of a path, since the linkifier would refuse the real one if it is odd. */
const STAND_IN = 'https://a.com';
const linkify = new LinkifyIt({ maxLength: MAX_URL_LENGTH });

/** People leave out the space after a full stop. A word that is a top-level domain stays part of the host. */
function withoutNextSentence(front: string): string {
  const [word] = /(?<=\w\.[a-z]{2,20})\.[A-Z][a-z]{0,20}$/.exec(front.slice(-50)) ?? [];
  return word && !isBareAddress(`name${word}`, true) ? front.slice(0, -word.length) : front;
}

/** Cuts off the punctuation that belongs to the sentence around an address. */
function withoutWhatFollows(run: string): string {
  // What has no host, such as `mailto:`, is all path.
  const front = (/^[a-z-]+:(?![/\\\d])/i.exec(run) ?? FRONT.exec(run))?.[0] ?? '';
  const rest = run.slice(front.length);
  const hasPath = front.endsWith(':') || /^[/?#]/.test(rest);
  if (!hasPath) return withoutNextSentence(front.replace(AFTER_HOST, ''));
  const length = (linkify.matchAtStart(`${STAND_IN}/${rest}`)?.lastIndex ?? 0) - STAND_IN.length - 1;
  // The linkifier stops in mid-word at characters that a browser accepts, so only a stop at punctuation counts.
  return (
    front +
    (AFTERWARDS.test(rest.slice(Math.max(0, length)))
      ? rest.slice(0, Math.max(0, length))
      : rest.replace(/[.,;:!?]$/, ''))
  );
}

/** If a quote, a bar or a chat emphasis mark (`_`, `*`, `~`) opens before an address, the matching mark ends the address. */
function withinMarks(run: string, before: string): string {
  const [opening, first] = /(['|])$|(?<![\p{L}\d])(?:_+|\*+|~+)$/u.exec(before) ?? [];
  const end = opening === undefined ? -1 : first ? run.indexOf(opening) : run.lastIndexOf(opening);
  return end > 0 && (first || /^[^\p{L}\d]*$/u.test(run.slice(end))) ? run.slice(0, end) : run;
}

/** Where the host ends, with the scheme and any user name. Without a scheme, a comma ends it too. */
const AUTHORITY = { bare: /[^\s/?#,;]{0,600}/y, schemed: /[^:]*:[/\\]*(?:(?!https?:)[^\s/?#])*/iy };
/**
 * At first, only `first` characters past the host are read. More are read if the address ends within `margin` of that.
 */
const WINDOW = { first: 200, margin: 50 };

/** A line may hold thousands of addresses with no space between them, so each is read no further than it turns out to go. */
function addressAt(text: string, start: number, before: string, isBare: boolean): string {
  const authority = new RegExp(AUTHORITY[isBare ? 'bare' : 'schemed']);
  authority.lastIndex = start;
  const front = authority.exec(text)?.[0].length ?? 0;
  const goesOn = !isBare || /[/?#]/.test(text.charAt(start + front));
  for (let width = front + (goesOn ? WINDOW.first : 0); ; width *= 8) {
    const run = RUN.exec(text.slice(start, start + width))?.[0] ?? '';
    const href = withoutWhatFollows(beforeNextAddress(withinMarks(run, before)));
    if (!goesOn || run.length < width || href.length < width - WINDOW.margin || width > MAX_URL_LENGTH)
      return href;
  }
}

/** A bounce names a mail server with its IP address in brackets: `mx.a.example[192.0.2.1]`. */
const isServersAddress = (bare: string, before: string): boolean =>
  /[a-z]\[$/i.test(before) && /^[\d.]+$/.test(bare);

function* inPlainText(text: string, wasDefanged: boolean, needsScheme: boolean): Generator<Link> {
  const starts = new RegExp(START);
  const firstQuote = text.indexOf('"');
  for (let start = starts.exec(text); start; start = starts.exec(text)) {
    const bare = start.groups?.bare;
    // Enough for `release: `.
    const before = text.slice(Math.max(0, start.index - 9), start.index);
    // Most words with a dot are no address, so they are ruled out before what follows them is read.
    const hasMore = /^[/@]/.test(text.charAt(starts.lastIndex));
    if (
      bare &&
      (needsScheme ||
        /(?:version|build|release|\bv):? ?$/i.test(before) ||
        isServersAddress(bare, before) ||
        !isBareAddress(bare, wasDefanged || hasMore))
    )
      continue;
    // A share on a network is written `\\host@SSL\folder`.
    const found =
      bare && before.endsWith('\\\\') ? bare : addressAt(text, start.index, before, bare !== undefined);
    // In a quoted string of a log or of code, a backslash after the host starts an escape.
    const href =
      firstQuote >= 0 && firstQuote < start.index
        ? found.replace(/^([^/]*(?:\/\/[^/\\]*)?\/[^\\]*)\\(?:[nrt].*)?$/s, '$1')
        : found;
    if (bare ? !isBareAddress(href, wasDefanged) : !hasScheme(href)) continue;
    starts.lastIndex = start.index + href.length;
    // Half a host would be judged as another site. With its ellipsis it is no valid address, and is "Not checked".
    const isCutShort =
      /^(?:\.{3}|…)/.test(text.slice(starts.lastIndex, starts.lastIndex + 3)) && isHalfHost(href);
    yield { href: cleanPasted(href).href + (isCutShort ? '…' : '') };
  }
}

const TEXT = `{0,${MAX_TEXT_LENGTH}}`;
/** The ways in which plain text gives a link a text of its own: Markdown's, Jira's, BBCode's, a spreadsheet's, and Slack's or Outlook's. */
const LINK_WITH_TEXT = new RegExp(
  [
    String.raw`\[([^[\]]${TEXT})\]\( ?((?:[^\s()]|\([^\s()]*\))+)(?: "[^"]${TEXT}")? ?\)`,
    String.raw`\[([^[\]|]${TEXT})\|((?:[^\s[\]|]|\[\])+)(?:\|[^[\]]${TEXT})?\]`,
    String.raw`\[url=([^\s[\]]+)\]([^[\]]${TEXT})\[/url\]`,
    String.raw`HYPERLINK\("([^\s"]+)"[,;] ?"([^"]${TEXT})"\)`,
    String.raw`<(?:URL:)?([^\s<>]+?)(?:\|([^<>|]${TEXT}))?>`,
  ].join('|'),
  'gi',
);

const MOST_WORDS_IN_FRONT = 6;

/** Outlook writes a link's text straight in front of it, with nothing to show where that starts. */
function textInFront(before: string): string {
  const words = before.slice(-MAX_TEXT_LENGTH).split(/\s/).slice(-MOST_WORDS_IN_FRONT);
  const last = words.at(-1) ?? '';
  if (last === '') return isAddress(words.at(-2) ?? '') ? (words.at(-2) ?? '') : '';
  if (isAddress(last)) return last;
  return words
    .slice(words.findLastIndex((word, at) => at < words.length - 1 && /[.!?:;>/]/.test(word)) + 1)
    .join(' ');
}

/** The links in a line of prose, chat or code, each with its text if it has one. */
export function* linksInProse(line: string, needsScheme = false): Generator<Link> {
  const text = refang(line);
  const plain = (from: number, to?: number): Iterable<Link> =>
    inPlainText(text.slice(from, to), text !== line, needsScheme);
  let done = 0;
  for (const match of text.matchAll(LINK_WITH_TEXT)) {
    const [
      whole,
      markdownText,
      markdown,
      jiraText,
      jira,
      code,
      codeText,
      formula,
      formulaText,
      angled,
      slackText,
    ] = match;
    const { href } = cleanPasted(markdown ?? jira ?? code ?? formula ?? angled ?? '');
    if (!(angled ? hasScheme(href) : isAddress(href))) continue;
    const given = markdownText ?? jiraText ?? codeText ?? formulaText ?? slackText;
    const inFront = given === undefined ? textInFront(text.slice(done, match.index)) : '';
    yield* plain(
      done,
      isAddress(inFront) ? text.lastIndexOf(inFront, match.index - inFront.length) : match.index,
    );
    yield { href, text: given || inFront || undefined };
    done = match.index + whole.length;
  }
  yield* plain(done);
}
