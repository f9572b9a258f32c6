import { readPackageJson } from './package-data';

/**
 * For each ASCII letter or digit, the characters that Unicode lists as looking like it. Only those
 * that survive in a host are kept: the browser folds case and compatibility forms by itself.
 */
export function confusables(): Record<string, string> {
  const byLetter: Record<string, string> = {};
  for (const [character, skeleton] of Object.entries(
    readPackageJson<Record<string, string>>('unhomoglyph/data.json'),
  )) {
    const letter = skeleton.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replace(/^rn$/, 'm');
    const survives = character === character.normalize('NFKC').toLowerCase();
    if (survives && /^[^\p{ASCII}]$/u.test(character) && /^[a-z\d]$/.test(letter)) {
      byLetter[letter] = (byLetter[letter] ?? '') + character;
    }
  }
  return byLetter;
}
