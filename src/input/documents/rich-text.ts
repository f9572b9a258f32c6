// Rich text is a tree of groups. A group that starts with certain words is a destination: its text is no part of the
// text around it.
import { box, createPalette, type Palette } from '../drawings';
import { leftOver } from '../last-search';
import type { Spend } from '../limits';
import { sourceOf, type Item, type Source } from '../part';
import { charsetOfCodePage } from './code-pages';
import { picturesInMetafile } from './metafile';
import { hrefInField, itemsInCode, linkWithText } from './passage';

/** A control word with its number, text with its escaped bytes, an escaped mark, or a brace. */
const TOKEN = /\\([a-z]{1,32})(-?\d{1,10})? ?|((?:\\'[\da-f]{2}|[^\\{}]{1,9999}){1,999})|\\([^])|([{}])/gi;
/** The destinations that need no `\*` in front. */
const DESTINATION =
  /^(?:(?:font|color)tbl|stylesheet|info|title|subject|author|keywords|doccomm|pict|objdata|field|fld(?:inst|rslt)|shp(?:txt)?|s[nv]|hl(?:src|fr|loc))$/;
const SPACES: Readonly<Record<string, string>> = {
  par: '\n',
  line: '\n',
  row: '\n',
  cell: '\t',
  tab: '\t',
  '~': ' ',
  '\n': '\n',
  '\r': '\n',
};

interface Destination {
  readonly name: string;
  readonly outer?: Destination;
  text: string;
  /** Where a field or a shape links to. */
  href?: string | undefined;
}

interface Group {
  destination: Destination;
  /** How many characters follow each `\u`, for programs without Unicode. */
  fallback: number;
  /** Outlook marks so what stands in for the HTML that it carries. */
  isStandIn: boolean;
}

const bytesInHex = (hex: string): Uint8Array =>
  Uint8Array.from(hex.match(/[\da-f]{2}/gi) ?? [], (byte) => parseInt(byte, 16));

function ownerOf(destination: Destination | undefined): Destination | undefined {
  return !destination || /^(?:field|shp)$/.test(destination.name) ? destination : ownerOf(destination.outer);
}

/** Gives what a destination holds, and hands the text that a person sees to the one around it. */
function* itemsIn({ name, outer, text, href }: Destination, line: number): Generator<Item> {
  const owner = ownerOf(outer);
  const target = name === 'hlsrc' ? text.trim() : name === 'fldinst' ? hrefInField(text) : undefined;
  if (href) yield* linkWithText(href, text, line);
  else if (owner && target) owner.href = target;
  else if (name === 'fldinst') yield* itemsInCode(text, line);
  else if (name === 'objdata') yield { unread: 'old-office', files: [] };
  else if (name === 'pict') {
    const content = bytesInHex(text.replace(/\s+/g, ''));
    yield* /^\s*(?:89504e47|ffd8ff)/i.test(text) ? [{ content }] : picturesInMetafile(content);
  } else if (/^(?:field|fldrslt|shp|shptxt)$/.test(name)) {
    const shownIn = name === 'shptxt' ? (owner ?? outer) : outer;
    if (shownIn) shownIn.text += name === 'shp' ? `\n${text}\n` : text;
    return;
  }
  if (!href) yield* leftOver(text, /^(?:xmlns|generator|hlfr|fldinst)/.test(name));
}

/** Returns a function to call with each control word. It draws the shaded cells and the shapes. */
function painterOn({ canvasFor }: Palette): (word: string, number: number) => void {
  let [column, row, shade] = [0, 0, 0];
  const edges: Record<string, number> = {};
  return (word, number) => {
    if (word === 'trowd') column = 0;
    else if (word === 'row') row++;
    else if (word === 'clcbpat') shade = number;
    else if (word === 'cellx') {
      if (shade) canvasFor(`cell ${shade}`).fill([box(column, row, 1, 1)]);
      [column, shade] = [column + 1, 0];
    } else if (word.startsWith('shp')) {
      edges[word] = number;
      const { shpleft = 0, shptop = 0, shpright = 0 } = edges;
      if (word === 'shpbottom')
        canvasFor('shape').fill([box(shpleft, shptop, shpright - shpleft, number - shptop)]);
    }
  };
}

export function* readRichText({ raw, content }: Source, spend: Spend): Generator<Item> {
  const charset = charsetOfCodePage(Number(/\\ansicpg(\d+)/.exec(raw.slice(0, 500))?.[1] ?? 1252));
  const body: Destination = { name: '', text: '' };
  const [groups, found]: [Group[], Item[]] = [[], []];
  let group: Group = { destination: body, fallback: 1, isStandIn: false };
  let [toSkip, line, isStarred] = [0, 1, false];
  const add = (text: string): unknown => group.isStandIn || (group.destination.text += text);

  function addText(written: string): void {
    const all = written.replace(/[\r\n]/g, '');
    const units = toSkip > 0 || all.includes("\\'") ? (all.match(/\\'..|./g) ?? []) : null;
    const kept = units?.slice(toSkip) ?? [];
    toSkip -= (units?.length ?? 0) - kept.length;
    const bytes = Uint8Array.from(kept, (unit) =>
      unit.length > 1 ? parseInt(unit.slice(2), 16) : unit.charCodeAt(0),
    );
    add(units ? sourceOf({ content: bytes, charset }).text() : all);
  }

  function endGroup(): void {
    const outer = groups.pop() ?? { ...group, destination: body };
    for (let inner = group.destination; inner !== outer.destination && inner.outer; inner = inner.outer)
      for (const item of itemsIn(inner, line)) found.push(item);
    group = outer;
  }

  const palette = createPalette(spend);
  const paint = painterOn(palette);
  const tokens = new RegExp(TOKEN);
  for (let token = tokens.exec(raw); token; token = tokens.exec(raw)) {
    const [, word = '', number, text, mark = '', brace] = token;
    if (text) addText(text);
    else if (brace === '}') endGroup();
    else if (brace) spend('nodes', groups.push({ ...group }) > 100 ? 100 : 0.1);
    else if (word === 'u') add(String.fromCharCode(Number(number)));
    else if (word === 'uc') group.fallback = Number(number);
    else if (word === 'htmlrtf') group.isStandIn = number !== '0';
    else if (word === 'bin') {
      const bytes = content.slice(tokens.lastIndex, (tokens.lastIndex += Math.max(0, Number(number ?? 0))));
      if (group.destination.name === 'pict') found.push({ content: bytes });
    } else if (DESTINATION.test(word) || (isStarred && word && word !== 'htmltag'))
      group.destination = { name: word, outer: group.destination, text: '' };
    else add(/[\\{}]/.test(mark) ? mark : (SPACES[word || mark] ?? ''));
    if (!text) toSkip = word === 'u' ? group.fallback : 0;
    paint(word, Number(number));
    isStarred = mark === '*';
    line += Number(word === 'par');
  }
  while (groups.length > 0) endGroup();
  const isHtml = raw.slice(0, 500).includes('\\fromhtml');
  yield* found.filter((item) => !('isRepetition' in item));
  yield { content: body.text, type: isHtml ? 'html' : undefined };
  yield* found.filter((item) => 'isRepetition' in item);
  yield* palette.end();
}
