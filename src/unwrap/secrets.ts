import { decodeBase64Start } from '../url/base64';
import { splitUrl, type ParseContext, type Span } from '../url/parts';
import { passwordsIn, secretsIn } from './credentials';
import { layersOf, replaceSpans } from './layers';

// Every surface and every export takes its text through this file.

type Find = (plain: string) => Span[];

/** Where base64 may start: at a word, or wherever a URL or JSON does, as after Bing's `a1`. */
const BASE64_START = /(?<![\w+-])[\w+-]{2}[\w+/-]{10}|aHR0c|eyJ/g;
/** Real wrappers put base64 inside base64 once. This allows for two such wrappers. */
const MOST_ENCODINGS = 4;

/** The runs of base64 that hold text. Hardly any other word starts with nine legible bytes. */
function* base64Runs(text: string): Generator<Span & { readonly inside: string }> {
  const starts = new RegExp(BASE64_START);
  const digits = /[\w+/-]*/y;
  for (let match = starts.exec(text); match; match = starts.exec(text)) {
    const start = match.index;
    starts.lastIndex = start + 1;
    if (!/^\P{C}{6}/u.test(decodeBase64Start(text.slice(start, start + 12)))) continue;
    digits.lastIndex = start;
    const run = digits.exec(text)?.[0] ?? '';
    starts.lastIndex = start + run.length;
    yield { start, end: start + run.length, inside: decodeBase64Start(run) };
  }
}

function carriedSecrets(text: string, find: Find, encodings: number): Span[] {
  const layers = layersOf(text);
  return layers.flatMap((layer) => {
    // A secret can't be cut out of base64, so all of the run goes.
    const runs =
      encodings > 0 && layer === layers.at(-1)
        ? [...base64Runs(layer.text)].filter(
            ({ inside }) => carriedSecrets(inside.replaceAll('\\/', '/'), find, encodings - 1).length > 0,
          )
        : [];
    return [...find(layer.text), ...runs].map(({ start, end }) => ({
      start: layer.origin(start),
      end: layer.origin(end),
    }));
  });
}

/** Where text holds a secret: its own, or that of a URL carried in it at any depth. */
function secretSpans(text: string, context: ParseContext, find: Find): Span[] {
  const parts = splitUrl(text, context);
  const own = parts.filter(({ kind }) => kind === 'password');
  const host = parts.find(({ kind }) => kind === 'host');
  const found = carriedSecrets(text, find, MOST_ENCODINGS);
  // Where the browser goes is never hidden, or a link could dress its host up as a secret.
  const isUrl = host && URL.canParse(context === 'address-bar' ? `https://${text}` : text, 'https://a/');
  const hostEnd = isUrl ? (parts.findLast(({ kind }) => kind === 'port') ?? host).end : 0;
  const user = parts.find(({ kind }) => kind === 'username');
  return [
    ...own,
    ...found.filter(({ start, end }) => start >= hostEnd || (start === user?.start && end === user.end)),
  ];
}

/** Replaces each password, token and key with as many `*`, so that offsets into the text still hold. */
export function maskSecrets(text: string, context: ParseContext = null): string {
  return replaceSpans(text, secretSpans(text, context, secretsIn), (length) => '*'.repeat(length));
}

/** Leaves not even their lengths. */
export function dropSecrets(text: string, context: ParseContext = null): string {
  return replaceSpans(text, secretSpans(text, context, secretsIn), () => '');
}

/** For a link that must still work, which it wouldn't without its token, or if a guess cut something else out of it. */
export function dropPasswords(text: string, context: ParseContext = null): string {
  return replaceSpans(text, secretSpans(text, context, passwordsIn), () => '');
}
