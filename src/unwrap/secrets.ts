// All text that is shown or exported goes through this file to have its secrets hidden.
import type { ParseContext } from '../url/parts';
import { secretsIn } from './find-secrets';
import { replaceSpans } from './layers';

/** Replaces each password, token and key with as many `*`, so that offsets into the text still hold. */
export function maskSecrets(text: string, context: ParseContext = null): string {
  return replaceSpans(text, secretsIn(text, context), (length) => '*'.repeat(length));
}

/** Removes each password, token and key, so that not even its length is left. */
export function dropSecrets(text: string, context: ParseContext = null): string {
  return replaceSpans(text, secretsIn(text, context), () => '');
}

/** Removes only URL passwords, for a link that must still work. Removing a token or a guessed secret could break it. */
export function dropPasswords(text: string, context: ParseContext = null): string {
  return replaceSpans(
    text,
    secretsIn(text, context).flatMap(({ start, end, isPassword }) =>
      isPassword ? { start: start - Number(text[start - 1] === ':'), end } : [],
    ),
    () => '',
  );
}

/** For an address that must stand for one link only, which it would not without an id that looks like a key. */
export function dropSureSecrets(text: string, context: ParseContext): string {
  return replaceSpans(
    text,
    secretsIn(text, context).filter(({ mayBeId }) => !mayBeId),
    () => '',
  );
}
