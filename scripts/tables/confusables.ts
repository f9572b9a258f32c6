import { readPackageJson } from './package-data';

/**
 * For each ASCII letter or digit, the characters that Unicode lists as looking like it or its capital. Compatibility
 * forms are left out, since hosts and texts are normalised first.
 */
export function confusables(): Record<string, string> {
  const byLetter: Record<string, string> = {};
  for (const [character, skeleton] of Object.entries(
    readPackageJson<Record<string, string>>('unhomoglyph/data.json'),
  )) {
    const plain = skeleton.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replace(/^rn$/, 'm');
    // Unicode files the lookalikes of a capital I under the small l.
    const letter = plain === 'l' && /\p{Lu}/u.test(character) && skeleton === 'l' ? 'i' : plain;
    const survives = character === character.normalize('NFKC');
    if (survives && /^[^\p{ASCII}]$/u.test(character) && /^[a-z\d]$/.test(letter)) {
      byLetter[letter] = (byLetter[letter] ?? '') + character;
    }
  }
  return byLetter;
}
