export function bytesInBase64(text: string): Uint8Array {
  try {
    const binary = atob(text);
    return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  } catch {
    // Its bytes are then no text and no picture, and are named as not read.
    return new Uint8Array(16);
  }
}
