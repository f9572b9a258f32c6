import { percentDecode } from './percent';

export const ENCODED_PARTS = ['path', 'query', 'fragment', 'form'] as const;
export type EncodedPart = (typeof ENCODED_PARTS)[number];

export interface EncodedCharacter {
  readonly character: string;
  /** UTF-8, in hexadecimal. */
  readonly bytes: readonly string[];
  /** RFC 3986: an unreserved character never needs escaping, and a reserved one has a meaning somewhere. */
  readonly kind: 'unreserved' | 'reserved' | 'must-escape';
  readonly encoded: string;
}

const UNRESERVED = /[\w.~-]/;
const RESERVED = ":/?#[]@!$&'()*+,;=";

/** The reserved characters that mean nothing special in a context. `query` is one name or value. */
const HARMLESS: Readonly<Record<Exclude<EncodedPart, 'form'>, string>> = {
  path: "/:@!$&'()*+,=",
  query: '/?:@!$()*,',
  fragment: "/?:@!$&'()*+,;=",
};

const utf8 = new TextEncoder();

export function encodeCharacters(text: string, context: EncodedPart): EncodedCharacter[] {
  return Array.from(text, (character) => {
    const bytes = Array.from(utf8.encode(character), (byte) =>
      byte.toString(16).toUpperCase().padStart(2, '0'),
    );
    const kind = UNRESERVED.test(character)
      ? 'unreserved'
      : RESERVED.includes(character)
        ? 'reserved'
        : 'must-escape';
    if (context === 'form')
      return { character, bytes, kind, encoded: new URLSearchParams({ '': character }).toString().slice(1) };
    const stays = kind === 'unreserved' || HARMLESS[context].includes(character);
    return { character, bytes, kind, encoded: stays ? character : `%${bytes.join('%')}` };
  });
}

export function encode(text: string, context: EncodedPart): string {
  return encodeCharacters(text, context)
    .map(({ encoded }) => encoded)
    .join('');
}

/** Only a form value writes a space as a plus sign. */
export function decode(text: string, context: EncodedPart): string {
  return percentDecode(context === 'form' ? text.replaceAll('+', ' ') : text);
}
