const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Reads base64 or base64url, padded or not. Null unless it holds UTF-8 text. */
export function decodeBase64(encoded: string): string | null {
  // A plus sign that went through a query string comes out as a space.
  const standard = encoded
    .replace(/[- ]/g, '+')
    .replaceAll('_', '/')
    .replace(/={1,2}$/, '');
  try {
    return utf8.decode(Uint8Array.from(atob(standard), (byte) => byte.charCodeAt(0)));
  } catch {
    return null;
  }
}
