import { once } from './once';

const SCRIPT_NAMES = [
  ...['Latin', 'Cyrillic', 'Greek', 'Han', 'Hiragana', 'Katakana', 'Hangul', 'Bopomofo', 'Arabic', 'Hebrew'],
  ...['Thai', 'Armenian', 'Georgian', 'Devanagari', 'Bengali', 'Gurmukhi', 'Gujarati', 'Oriya', 'Tamil'],
  ...['Telugu', 'Kannada', 'Malayalam', 'Sinhala', 'Lao', 'Tibetan', 'Myanmar', 'Khmer', 'Ethiopic'],
  ...['Cherokee', 'Coptic', 'Lisu', 'Tifinagh', 'Thaana', 'Mongolian'],
] as const;

/** A Unicode script. `Common` holds digits, punctuation and accents, which every script shares. */
export type Script = (typeof SCRIPT_NAMES)[number] | 'Common' | 'Other';

const scriptPatterns = once((): [Script, RegExp][] => [
  ['Common', /[\p{Script=Common}\p{Script=Inherited}]/u],
  ...SCRIPT_NAMES.map((name): [Script, RegExp] => [name, new RegExp(`\\p{Script=${name}}`, 'u')]),
]);

export function scriptOf(character: string): Script {
  if (character < '\x80') return /[a-z]/i.test(character) ? 'Latin' : 'Common';
  return scriptPatterns().find(([, pattern]) => pattern.test(character))?.[0] ?? 'Other';
}

/** The scripts of a text in order of appearance, without `Common`. */
export function scriptsOf(text: string): Script[] {
  return [...new Set(Array.from(text, scriptOf))].filter((script) => script !== 'Common');
}
