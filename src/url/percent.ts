const ESCAPES = /(?:%[\da-f]{2})+/gi;
const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

function decodeRun(run: string): string {
  return utf8.decode(Uint8Array.from(run.slice(1).split('%'), (hex) => parseInt(hex, 16)));
}

/** Decodes as the URL Standard does: a broken escape stays as written, and bytes that aren't UTF-8 become U+FFFD. */
export function percentDecode(text: string): string {
  if (!text.includes('%')) return text;
  try {
    return decodeURIComponent(text);
  } catch {
    return text.replace(ESCAPES, decodeRun);
  }
}

export interface Decoded {
  readonly written: string;
  /** What the server reads. */
  readonly decoded: string;
  /** The text under all layers, if it was encoded more than once. */
  readonly decodedFully: string | null;
  readonly problem: 'broken-escape' | 'not-utf8' | null;
}

/** Each wrapper adds a layer of escaping. This allows for the ten that are followed, and two of the link's own. */
const MAX_LAYERS = 12;

export function decodeFully(text: string): string {
  let current = text;
  for (let layer = 0; layer < MAX_LAYERS; layer++) {
    const next = percentDecode(current);
    if (next === current) break;
    current = next;
  }
  return current;
}

export function explainEscapes(written: string, plusIsSpace = false): Decoded {
  const decoded = percentDecode(plusIsSpace ? written.replaceAll('+', ' ') : written);
  const fully = decodeFully(decoded);
  const notUtf8 = decoded.includes('\ufffd') && !/\ufffd|%ef%bf%bd/i.test(written);
  return {
    written,
    decoded,
    decodedFully: fully === decoded ? null : fully,
    problem: /%(?![\da-f]{2})/i.test(written) ? 'broken-escape' : notUtf8 ? 'not-utf8' : null,
  };
}
