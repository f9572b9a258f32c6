const SCRIPT_NAMES = [
  ...['Latin', 'Cyrillic', 'Greek', 'Han', 'Hiragana', 'Katakana', 'Hangul', 'Bopomofo', 'Arabic', 'Hebrew'],
  ...['Thai', 'Armenian', 'Georgian', 'Devanagari', 'Bengali', 'Gurmukhi', 'Gujarati', 'Oriya', 'Tamil'],
  ...['Telugu', 'Kannada', 'Malayalam', 'Sinhala', 'Lao', 'Tibetan', 'Myanmar', 'Khmer', 'Ethiopic'],
  ...['Cherokee', 'Coptic', 'Lisu', 'Tifinagh', 'Thaana', 'Mongolian'],
] as const;

/** `Common` holds digits, punctuation and accents, which every script shares. */
export type Script = (typeof SCRIPT_NAMES)[number] | 'Common' | 'Other';

let scriptPatterns: [Script, RegExp][] | undefined;

export function scriptOf(character: string): Script {
  if (character < '\x80') return /[a-z]/i.test(character) ? 'Latin' : 'Common';
  scriptPatterns ??= [
    ['Common', /[\p{Script=Common}\p{Script=Inherited}]/u],
    ...SCRIPT_NAMES.map((name): [Script, RegExp] => [name, new RegExp(`\\p{Script=${name}}`, 'u')]),
  ];
  return scriptPatterns.find(([, pattern]) => pattern.test(character))?.[0] ?? 'Other';
}

/** The scripts of a text in order of appearance, without `Common`. */
export function scriptsOf(text: string): Script[] {
  return [...new Set(Array.from(text, scriptOf))].filter((script) => script !== 'Common');
}

export function codePointOf(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}

export function isAscii(text: string): boolean {
  return !/[\u0080-\uffff]/.test(text);
}

const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}\p{Zl}\p{Zp}\u2800]|(?! )\p{Zs}/gu;

/** Writes invisible, control and bidirectional characters as escapes, so that text shows all it holds. */
export function reveal(text: string): string {
  return text.replace(UNSEEN, (character) => `‹${codePointOf(character)}›`);
}
