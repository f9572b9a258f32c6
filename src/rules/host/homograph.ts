import { latinReadings, withoutMarks } from '../../knowledge/lookalikes';
import { isKnownSite } from '../../knowledge/site';
import { isNativeSpelling, SCRIPT_HOMES, topLevelOf } from '../../knowledge/suffixes';
import { isWord } from '../../knowledge/words';
import { codePointOf, isAscii, scriptOf, scriptsOf, type Script } from '../../url/characters';
import type { HostEvidence } from '../evidence';
import type { Found, Imitation } from '../finding';
import { imitationOf } from '../imitation';

interface Giveaway {
  readonly variant: 'script' | 'accent' | 'all';
  readonly character: string;
  readonly codePoint: string;
  readonly script: Script;
  /** Counted from 1, in the imitated name. */
  readonly position: number;
}

function giveaway(written: string): Giveaway {
  const characters = Array.from(written);
  const index = characters.findIndex((character) => !isAscii(character));
  const character = characters[index] ?? '';
  const script = scriptOf(character);
  const variant =
    script === 'Latin' || script === 'Common' ? 'accent' : /[a-z]/.test(written) ? 'script' : 'all';
  return { variant, character, codePoint: codePointOf(character), script, position: index + 1 };
}

/** Among the known sites, a shorter name meets an honest foreign one by chance. */
const SHORTEST_KNOWN_NAME = 4;

/** A name that reads as a brand's or a known site's, but is written with other characters. */
export function homograph({
  host,
  name,
  suspect,
  directory,
}: HostEvidence): Found<'homograph', Imitation & Giveaway> {
  if (host.unicode === host.hostname) return null;
  const { label, suffix } = name;
  const scripts = scriptsOf(label);
  const [script = 'Latin'] = scripts;
  const native = isNativeSpelling(label, suffix);
  const atHome =
    scripts.length === 1 &&
    (suffix.includes('xn--') || SCRIPT_HOMES[script]?.has(topLevelOf(suffix)) === true);

  for (const reading of latinReadings(label)) {
    const domain = `${reading}.${suffix}`;
    if (isAscii(label) || atHome) break;
    // `café` and `müller` are how the words are spelt, whoever holds the plain name.
    const honestAccent =
      scripts.length === 1 && script === 'Latin' && (native || (isWord(reading) && /^[ -ÿ]+$/.test(label)));
    const owned = directory.owners.has(domain) && !(honestAccent && native);
    if (owned || (!honestAccent && reading.length >= SHORTEST_KNOWN_NAME && isKnownSite(domain))) {
      const visible = withoutMarks(label);
      return {
        id: 'homograph',
        level: 'danger',
        part: 'host',
        imitates: domain,
        ...giveaway(isAscii(visible) ? label : visible),
      };
    }
  }

  if (suspect?.disguise !== 'unicode' || (atHome && suspect.place !== 'subdomain' && suspect.token.plain))
    return null;
  return {
    id: 'homograph',
    level: native ? 'caution' : 'danger',
    ...imitationOf(suspect),
    ...giveaway(suspect.written),
  };
}
