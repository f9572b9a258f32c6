import { mayHoldLink } from './line';
import type { Part } from './part';
import { linksInProse } from './prose';

/**
 * Offers a string that its format's reader made no use of. An address in it gets a row if no other row covers it. In a
 * string that only names something, such as a namespace, a program or a form's field, it gets one only if it warns.
 */
export function leftOver(content: string, isName = false): Part[] {
  if (!mayHoldLink(content) || linksInProse(content).next().done) return [];
  return [{ content, isRepetition: true, isDoubtful: isName || !/:\/\/|^\\\\|\bwww\./.test(content) }];
}
