import { isStranger } from '../../knowledge/site';
import { isThrowawaySuffix, topLevelOf } from '../../knowledge/suffixes';
import { countEdits } from '../../score/spelling';
import type { HostEvidence } from '../evidence';
import type { Found } from '../finding';

/** The second levels under which most firms and agencies of these countries register. */
const SUFFIXES = [
  'co.jp',
  'ne.jp',
  'or.jp',
  'go.jp',
  'co.uk',
  'gov.uk',
  'com.au',
  'gov.au',
  'com.br',
  'gov.br',
  'gouv.fr',
  'co.kr',
  'co.nz',
  'co.za',
  'gov.in',
];

/**
 * A host that seems to end where it doesn't, as in `bank.co.jp.evil.example`, whoever the name in
 * front may be. Site builders and CDNs put their clients' domains in hosts too, so a hyphen or a
 * misspelt suffix counts only under a throwaway one.
 */
export function falseSuffix({
  site,
  name: { words, suffix, labelStart },
}: HostEvidence): Found<'false-suffix', { ending: string }> {
  if (words.length < 2 || !isStranger(site)) return null;
  const throwaway = isThrowawaySuffix(suffix);
  for (let at = 1; at < words.length; at++) {
    const [first, second] = [words[at - 1], words[at]];
    if (!first || second?.text.length !== 2 || first.text.length > 4) continue;
    const written = `${first.text}.${second.text}`;
    const inSubdomain = first.end <= labelStart;
    // With nothing in front, `co.jp.` is only a region's subdomain.
    if (at === 1 && !throwaway && !first.text.startsWith('go')) continue;
    const dotted = second.after === '.';
    const slips = Number(throwaway && inSubdomain && dotted);
    const ending = SUFFIXES.find((candidate) => countEdits(written, candidate, slips) <= slips);
    if (
      ending &&
      topLevelOf(ending) !== topLevelOf(suffix) &&
      (throwaway || (dotted && inSubdomain && site.standing === 'unknown'))
    ) {
      return {
        id: 'false-suffix',
        level: 'caution',
        part: 'host',
        ending: first.text + second.after + second.text,
      };
    }
  }
  return null;
}
