import { scriptsOf, type Script } from '../../knowledge/scripts';
import type { HostEvidence } from '../evidence';
import type { Found } from '../finding';

/** Japanese, Chinese and Korean are each written in several scripts. */
const WRITING_SYSTEMS: readonly (readonly Script[])[] = [
  ['Han', 'Hiragana', 'Katakana'],
  ['Han', 'Bopomofo'],
  ['Han', 'Hangul'],
];

/**
 * Scripts with letters that look Latin. Other scripts are easy to tell from Latin, and honest names often mix them with
 * it.
 */
const LATIN_LOOKALIKES: readonly Script[] = [
  'Cyrillic',
  'Greek',
  'Armenian',
  'Cherokee',
  'Coptic',
  'Lisu',
  'Other',
];

/** Alone between Latin letters, these strokes pass for the slash that ends a host. */
const FALSE_SLASH = /[a-z][ノソンゾ丿乀][a-z]/;

function mixesAsNoLanguageDoes(word: string): boolean {
  if (FALSE_SLASH.test(word)) return true;
  const scripts = scriptsOf(word);
  const others = scripts.filter((script) => script !== 'Latin');
  if (
    scripts.length < 2 ||
    WRITING_SYSTEMS.some((system) => others.every((script) => system.includes(script)))
  )
    return false;
  if (others.length > 1 || others.some((script) => LATIN_LOOKALIKES.includes(script))) return true;
  // One stray letter inside a Latin word, such as a Thai digit for an o.
  return /[a-z][^\p{ASCII}][a-z]/u.test(word);
}

export function mixedScripts({
  host,
}: HostEvidence): Found<'mixed-scripts', { script: Script; otherScript: Script }> {
  if (host.unicode === host.hostname) return null;
  const word = host.unicode.split(/[.-]/).find(mixesAsNoLanguageDoes);
  const [script, otherScript] = scriptsOf(word ?? '');
  return script && otherScript
    ? { id: 'mixed-scripts', level: 'caution', part: 'host', script, otherScript }
    : null;
}
