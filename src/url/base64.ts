const utf8 = new TextDecoder('utf-8', { fatal: true });
const lenientUtf8 = new TextDecoder();

function bytesOf(encoded: string): Uint8Array {
  // A plus sign that went through a query string comes out as a space.
  const standard = encoded
    .replace(/[- ]/g, '+')
    .replaceAll('_', '/')
    .replace(/={1,2}$/, '');
  return Uint8Array.from(atob(standard), (byte) => byte.charCodeAt(0));
}

/** Reads base64 or base64url, padded or not. Null unless it holds UTF-8 text. */
export function decodeBase64(encoded: string): string | null {
  try {
    return utf8.decode(bytesOf(encoded));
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
  const digits = /^[\w+/-]*/.exec(run)?.[0] ?? '';
  const bytes = bytesOf(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
  return lenientUtf8.decode(bytes).split('\ufffd', 1).join('');
}
