export function bytesInBase64(text: string): Uint8Array {
  try {
    const binary = atob(text);
    return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  } catch {
    // For invalid base64, return NUL bytes. They are neither text nor a picture, so the part is reported as unread.
    return new Uint8Array(16);
  }
}
