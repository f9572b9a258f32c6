import { mayContain } from '../../knowledge/fuse-filter';
import { isWord } from '../../knowledge/words';
import { MAX_HOST_LENGTH } from '../../url/host';
import type { HopEvidence } from '../evidence';
import type { Found, Imitation } from '../finding';

/** A capital I after a small letter, in a host with no other capital than one that starts a label. */
const LONE_CAPITAL = /^(?:[A-Z]?[^A-Z.]*\.)*[A-Z]?[^A-Z.]*[a-z]I[^A-HJ-Z]*$/;
/** The shortest word to look for. Shorter ones span the I of a name such as `myIndia` by chance. */
const SHORTEST_SPELT = 5;
/** Few words are longer, and each length costs more look-ups. */
const LONGEST_SPELT = 12;

/**
 * `viIlage`: in most fonts a capital I looks like an l. The browser lower-cases the host, so this shows only in the
 * link as written.
 */
export function capitalI({
  respeltHost,
  site,
  knowledge: { tables },
}: HopEvidence): Found<'capital-i', Imitation> {
  if (!respeltHost || respeltHost.length > MAX_HOST_LENGTH || !LONE_CAPITAL.test(respeltHost)) return null;
  if (site?.standing !== 'little-known' && site?.standing !== 'open') return null;
  const written = respeltHost.replace(/\.$/, '').slice(-site.id.length);
  const at = written.search(/(?<=[a-z])I/);
  const imitates = written.replace(/(?<=[a-zI])I/g, 'l').toLowerCase();
  // With an l in place of the I, the host must spell an established site, or a word that includes that letter.
  let isSpelt = at >= 0 && mayContain(tables.established, imitates);
  for (let start = Math.max(0, at - LONGEST_SPELT); start < at; start++) {
    for (let end = Math.max(at + 1, start + SHORTEST_SPELT); end <= start + LONGEST_SPELT; end++)
      isSpelt ||= isWord(imitates.slice(start, end), tables);
  }
  return isSpelt ? { id: 'capital-i', level: 'caution', part: 'host', imitates } : null;
}
