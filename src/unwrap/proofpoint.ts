import { decodeBase64 } from '../url/base64';
import { percentDecode } from '../url/percent';

export function decodeProofpointV2(encoded: string): string {
  return percentDecode(encoded.replaceAll('-', '%').replaceAll('_', '/'));
}

const RUN_LENGTHS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const SHORTEST_RUN = 2;
const utf8 = new TextEncoder();

/**
 * Version 3 leaves the URL readable, but moves some characters to a base64 tail. `*` stands for the
 * next of them, and `**A` to `**_` for a run of 2 to 65 bytes. Takes what follows `/v3/__`.
 */
export function decodeProofpointV3(rest: string): string | null {
  const end = rest.lastIndexOf('__;');
  if (end < 0) return null;
  const moved = Array.from(decodeBase64(/^[\w=-]*/.exec(rest.slice(end + 3))?.[0] ?? '') ?? '');
  let next = 0;
  return rest.slice(0, end).replace(/\*(?:\*([\w-]))?/g, (marker, run: string | undefined) => {
    let restored = '';
    let bytes = run === undefined ? 1 : RUN_LENGTHS.indexOf(run) + SHORTEST_RUN;
    while (bytes > 0 && next < moved.length) {
      const character = moved[next++] ?? '';
      restored += character;
      bytes -= utf8.encode(character).length;
    }
    return restored || marker;
  });
}
