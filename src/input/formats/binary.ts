import { Refusal, type Cause } from '../limits';
import type { Format, Source } from '../part';

/** How files start that are not text. */
const SIGNATURES: readonly (readonly [RegExp, Cause])[] = [
  [/^$/, 'empty'],
  [/^MZ.*\0|^.\x8b[^ -\xff]|^7z\xbc|^Rar!/s, 'binary'],
  // UTF-16 without its byte order mark.
  [/^(?:[ -~]\0){4}|^(?:\0[ -~]){4}/, 'encoding'],
];

export function firstBytes({ content }: Source): string | null {
  return typeof content === 'string' ? null : String.fromCharCode(...content.subarray(0, 16));
}

/** Text may have a stray zero byte, but not several at its start. */
const SAMPLE = { bytes: 2000, mostZeros: 3 };

function causeOf(source: Source): Cause | undefined {
  const start = firstBytes(source);
  if (start === null) return undefined;
  const known = SIGNATURES.find(([signature]) => signature.test(start))?.[1];
  return (
    known ??
    (source.raw.slice(0, SAMPLE.bytes).split('\0').length - 1 > SAMPLE.mostZeros ? 'binary' : undefined)
  );
}

/** Files that can't be read. The refusal says why: the file is empty, binary or in an unsupported encoding. */
export const binary: Format = {
  kind: 'file',
  fits: (source) => source.type !== 'html' && causeOf(source) !== undefined,
  read(source) {
    // A mail's signature holds only certificates.
    if (source.type === 'signature' && source.raw.startsWith('0')) return [];
    throw new Refusal(causeOf(source) ?? 'binary');
  },
};
