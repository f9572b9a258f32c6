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
