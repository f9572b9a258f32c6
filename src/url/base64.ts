const utf8 = new TextDecoder('utf-8', { fatal: true });
const lenientUtf8 = new TextDecoder();

/** Reads base64 or base64url, padded or not. Throws if the text is neither. */
export function bytesInBase64(encoded: string): Uint8Array<ArrayBuffer> {
  const binary = atob(
    encoded
      .replaceAll('-', '+')
      .replaceAll('_', '/')
      .replace(/={1,2}$/, ''),
  );
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}

/** The bytes of as much base64 as a text starts with. */
export function bytesAtStart(run: string): Uint8Array {
  const digits = /^[\w+/-]*/.exec(run)?.[0] ?? '';
  return bytesInBase64(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
}

/** Reads base64 or base64url, padded or not. Null unless it holds UTF-8 text. */
export function decodeBase64(encoded: string): string | null {
  try {
    // A plus sign that went through a query string comes out as a space.
    return utf8.decode(bytesInBase64(encoded.replaceAll(' ', '+')));
  } catch {
    return null;
  }
}

/** CloudFront writes `-`, `_` and `~` for the `+`, `=` and `/` of base64. */
export function decodePolicy(encoded: string): string | null {
  return decodeBase64(encoded.replaceAll('_', '=').replaceAll('~', '/'));
}

/** The text that base64 starts with, where a path or a wrapper's `__` may run on from it. */
export function decodeBase64Start(run: string): string {
  return lenientUtf8.decode(bytesAtStart(run)).split('\ufffd', 1).join('');
}
