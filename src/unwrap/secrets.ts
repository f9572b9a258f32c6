// Every surface and every export takes its text through this file.
import type { ParseContext } from '../url/parts';
import { secretsIn } from './find-secrets';
import { replaceSpans } from './layers';

/** Replaces each password, token and key with as many `*`, so that offsets into the text still hold. */
export function maskSecrets(text: string, context: ParseContext = null): string {
  return replaceSpans(text, secretsIn(text, context), (length) => '*'.repeat(length));
}

/** Removes them, so that not even their lengths are left. */
export function dropSecrets(text: string, context: ParseContext = null): string {
  return replaceSpans(text, secretsIn(text, context), () => '');
}

/** For a link that must still work. It would not without its token, or if a guess cut something else out of it. */
export function dropPasswords(text: string, context: ParseContext = null): string {
  return replaceSpans(
    text,
    secretsIn(text, context).filter(({ isPassword }) => isPassword),
    () => '',
  );
}
