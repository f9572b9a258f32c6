// Markdown becomes HTML in which each line stays where it was. Its code is taken out, and read as examples.
import MarkdownIt, { type Env, type Token } from 'markdown-it';
import { hasScheme } from '../input/addresses';
import { html } from '../input/formats/html';
import { onLine, type FoundLink } from '../input/found';
import type { Spend } from '../input/limits';
import { lineCounter, linesOf } from '../input/lines';
import { sourceOf, type Item, type PictureTools, type Source } from '../input/part';
import { linksInProse } from '../input/prose';

// A link is judged as it is written, whatever its scheme.
const parser = Object.assign(new MarkdownIt({ html: true }), {
  validateLink: () => true,
  normalizeLink: (href: string) => href,
  normalizeLinkText: (text: string) => text,
});

/** The text of code that is written in HTML, unless it is a link's text. */
const RAW_CODE = /(?<=<(?:code|pre)>)(?<!<a [^<>]{0,2000}><code>)[^<]+(?=<\/(?:code|pre)>)/g;
/** Code as Jekyll and MyST also mark it. */
const OTHER_FENCE =
  /^(?:\{% *highlight .*|:{3,}\{code.*)((?:\r?\n.*){0,500}?\r?\n)(?:\{% *endhighlight.*|:{3,})$/gm;

/** Site generators take the first lines for settings, in which no line is code. */
const FRONT_MATTER = /^---\r?\n[^]*?\n---/;
/** Under such a line, MkDocs indents the text of a note, a tab, a footnote or a definition. */
const NOTE_ABOVE = /^(?:(?:!!!|\?\?\?\+?|===|:) |\[\^)/;
/** MyST puts the text of a note, a tab or a figure in a fence with a name in braces. */
const NOTE_FENCE = /^\{(?!code|source|math|mermaid)[\w-]{3,}\}/;
const DEEPEST_NOTE = 5;

const linesIn = (text: string): number => text.split('\n').length - 1;

function asHtml(text: string): { markup: string; examples: FoundLink[]; defined: Set<string> } {
  const examples: FoundLink[] = [];
  /** The parser puts the definitions of reference links here. */
  const definitions: Env = {};
  let [markup, line, isInLink] = ['', 1, false];
  function add(piece: string): void {
    markup += piece;
    line += linesIn(piece);
  }
  function addExamples(code: string, firstLine: number): void {
    for (const { text: one, number } of linesOf(code, firstLine))
      for (const link of linksInProse(one, true)) examples.push(onLine({ ...link, isExample: true }, number));
  }
  function addDocument(source: string, depth = 0): void {
    const firstLine = line;
    let last = '';
    /** For each line, the last one up to it that is not indented. */
    const above = source.split('\n').map((one) => (last = /^\S/.test(one) ? one : last));
    for (const token of parser.parse(source, definitions)) {
      const { type, map, content, info } = token;
      if (map) add('\n'.repeat(Math.max(0, firstLine + map[0] - line)));
      const isNote =
        type === 'fence'
          ? NOTE_FENCE.test(info)
          : type === 'code_block' && NOTE_ABOVE.test(above[map?.[0] ?? 0] ?? '');
      if (isNote && depth < DEEPEST_NOTE)
        addDocument(type === 'fence' ? `${info}\n${content}` : content, depth + 1);
      else addToken(token);
    }
  }
  function addToken(token: Token): void {
    const { type, content, children, block } = token;
    if (type.startsWith('link_')) isInLink = type === 'link_open';
    if (type === 'inline') children?.forEach(addToken);
    else if (type === 'fence' || type === 'code_block') addExamples(content, line + Number(type === 'fence'));
    else if (type === 'code_inline' && !isInLink) {
      addExamples(content, line);
      add('<br>');
    } else if (block) add(type === 'html_block' ? content : '<p>');
    else add(parser.renderer.renderInline([token], parser.options, {}));
  }
  addDocument(
    text.replace(FRONT_MATTER, (lines) => lines.replace(/^[ \t]+/gm, '')).replace(OTHER_FENCE, '~~~~$1~~~~'),
  );
  const lineAt = lineCounter(markup);
  const withoutCode = markup.replace(RAW_CODE, (code, at: number) => {
    addExamples(code, lineAt(at));
    return code.replace(/.+/g, ' ');
  });
  return {
    markup: withoutCode,
    examples,
    defined: new Set(Object.values(definitions.references ?? {}).map(({ href }) => href)),
  };
}

export async function* readMarkdown(source: Source, spend: Spend, tools: PictureTools): AsyncGenerator<Item> {
  const { markup, examples, defined } = asHtml(source.text());
  for await (const item of html.read(sourceOf({ content: markup, page: source.page }), spend, tools)) {
    // With no base, a relative link leads to another file of the same project.
    const isLocal = 'link' in item && item.link.element && !source.page && !hasScheme(item.link.href);
    // No renderer makes a link of a bare IP address.
    if ('link' in item && /^[\d.]+(?:[:/]|$)/.test(item.link.href) && !item.link.element)
      yield { ...item, link: { ...item.link, isExample: true } };
    else if (!isLocal) yield item;
  }
  // A definition that nothing uses is still an address in the file.
  const lineAt = lineCounter(source.text());
  for (const { 1: href = '', index } of source.text().matchAll(/\]: *<?([^\s>]+)/g))
    if (defined.has(href) && hasScheme(href))
      yield { ...onLine({ href }, lineAt(index)), isRepetition: true };
  yield* examples;
}
