import { isWidelyUsed, suffixesOf } from '../../knowledge/brands';
import type { ChosenName } from '../../score/chosen-name';
import { ACCOUNT_HOSTING } from '../../knowledge/hosting';
import { isLure } from '../../knowledge/lures';
import type { Mention } from '../../score/mentions';
import { isStranger, type Site } from '../../knowledge/site';
import {
  isCorporateSuffix,
  isCountrySuffix,
  isFanSuffix,
  isNativeSpelling,
  isThrowawaySuffix,
} from '../../knowledge/suffixes';
import { looksRandom } from '../../knowledge/words';
import { likeness } from './likeness';

/** A mention warns when its likeness and the signs around it add up to this many points. */
const ENOUGH = 4;

type Sign = (mention: Mention, name: ChosenName, site: Site) => number;

const lure: Sign = ({ lure, farLure, place, token }) => {
  if (lure === null) return Number(farLure !== null && place === 'subdomain' && !token.plain);
  // "Tracking" or "delivery" leaves no doubt which UPS is meant.
  return token.brand.sector === 'parcels' && !isLure(lure) ? 3 : 2;
};

/** The name goes on with the brand's own suffix, as if the host ended there: `rakuten-jp`, `aeon.co.jp.…`. */
const falseEnding: Sign = ({ token, end }, { words, letters, suffix }) => {
  const [next = '', second = ''] = words.flatMap((word) =>
    word.end > end ? letters.slice(Math.max(word.start, end), word.end) : [],
  );
  const own = suffixesOf(token.brand);
  if (`${next}.${second}` !== suffix && own.has(`${next}.${second}`)) return 2;
  return Number(
    next !== suffix &&
      (own.has(next) || own.has(`co.${next}`) || own.has(`com.${next}`) || own.has(`ne.${next}`)),
  );
};

const throwaway: Sign = ({ place, token, edits }, { suffix, label }, { standing }) => {
  // A whole name with one slip has had its suffix weighed already.
  if (standing !== 'unknown' || !isThrowawaySuffix(suffix) || (place === 'whole-label' && edits === 1))
    return 0;
  return 1 + Number(place === 'subdomain' && looksRandom(label) && (edits > 0 || !isWidelyUsed(token.brand)));
};

const freeHosting: Sign = ({ token, alone, apart }, { suffix }, { standing }) => {
  if (standing !== 'open' || ACCOUNT_HOSTING.has(suffix)) return 0;
  return token.plain || !apart || (isWidelyUsed(token.brand) && !alone) ? 1 : 2;
};

/** Shops, airlines, carriers and agencies run much of their business on their suppliers' sites. */
const OUTSOURCING = new Set(['shops', 'travel', 'telecoms', 'utilities', 'government']);

/** A distinctive name as a label of its own, in front of an unknown site. */
const asPrefix: Sign = ({ token, place, edits, start, end }, { suffix, words }, { standing }) => {
  if (standing !== 'unknown' || place !== 'subdomain' || token.plain || isWidelyUsed(token.brand)) return 0;
  const ownLabel = words.some(({ label }) => label === start) && words.some(({ label }) => label === end);
  const outsources = token.brand.widelyUsed === undefined && OUTSOURCING.has(token.brand.sector);
  return ownLabel && edits === 0 && !isCountrySuffix(suffix) && !outsources ? 2 : 1;
};

/** The registered name is the brand's and nothing more. Under a country's suffix that is mostly the brand itself, or a local firm. */
const asWholeName: Sign = (
  { token, place, edits, reads, start },
  { suffix, label, labelStart },
  { standing },
) => {
  if (standing !== 'unknown' || place !== 'whole-label') return 0;
  const own = suffixesOf(token.brand).has(suffix);
  // Abroad, only a cheap suffix makes a slip more than a local firm's name.
  if (!own && (isCountrySuffix(suffix) || isFanSuffix(suffix))) {
    return Number(edits === 1 && isThrowawaySuffix(suffix));
  }
  if (edits > 0) return edits === 1 ? 1 + Number(own) : Number(!isCountrySuffix(suffix));
  if (start < labelStart || label.length > reads.length)
    return !token.plain || (own && reads.length >= 6) ? 2 : 0;
  // An established brand holds its name under the suffixes that firms use, whether or not the table says so.
  const established = token.brand.sector !== 'crypto' && token.brand.sector !== 'personal';
  return token.plain || isCountrySuffix(suffix) || (established && isCorporateSuffix(suffix)) ? 0 : 2;
};

/** A brand's name with other words under a cheap suffix, which its own sites don't use. */
const outOfPlace: Sign = ({ token, place, edits }, { suffix }, { standing }) =>
  Number(
    standing === 'unknown' &&
      place === 'in-label' &&
      edits === 0 &&
      !token.plain &&
      !isWidelyUsed(token.brand) &&
      isThrowawaySuffix(suffix),
  );

const foreignLetters: Sign = ({ disguise, written, edits, apart, token }, { suffix }) => {
  if (disguise !== 'unicode') return 0;
  // A word in another script can come near a Latin name by chance.
  if ((edits > 0 || !apart) && !/[a-z]/.test(written)) return -ENOUGH;
  if (!isNativeSpelling(written, suffix)) return 2;
  // `itaú` is how the bank spells itself, and `spàrkasse` is not.
  const ownSpelling = Array.from(written).every(
    (letter) => letter <= 'z' || token.brand.name.toLowerCase().includes(letter),
  );
  return token.plain || edits > 0 || ownSpelling ? -ENOUGH : 0;
};

/** Most country registries check who registers, and their sites are mostly local firms. */
const atHome: Sign = ({ place, lure }, { suffix }, { standing }) =>
  -Number(
    standing === 'unknown' &&
      place !== 'whole-label' &&
      lure === null &&
      isCountrySuffix(suffix) &&
      !isThrowawaySuffix(suffix),
  );

const SIGNS = [
  atHome,
  lure,
  falseEnding,
  throwaway,
  freeHosting,
  asPrefix,
  asWholeName,
  outOfPlace,
  foreignLetters,
];

/** Under a known site or a business platform a brand's name is a client's or a topic, unless it comes with a call to sign in. */
function isBaitUnder({ standing }: Site, { place, token, edits, lure, alone }: Mention): boolean {
  if (standing === 'known' && place !== 'subdomain') return false;
  return (
    !token.plain &&
    edits === 0 &&
    alone &&
    lure !== null &&
    /^(?:log|sign|verif|confirm|unlock|recover)/.test(lure)
  );
}

/** The mention that most surely imitates a brand, if any does. */
export function prime(mentions: readonly Mention[], name: ChosenName, site: Site): Mention | null {
  let best: { mention: Mention; rank: number } | null = null;
  for (const mention of mentions) {
    if (!isStranger(site) && !isBaitUnder(site, mention)) continue;
    const signs = SIGNS.reduce((sum, sign) => sum + sign(mention, name, site), 0);
    // Without any sign only a wallet's name or a disguise could be enough, and likeness is the costlier to work out.
    if (signs <= 0 && mention.token.brand.sector !== 'crypto' && !mention.disguise) continue;
    const points = likeness(mention);
    if (points < 0 || signs + points < ENOUGH) continue;
    // Of several, the one that explains the most letters is named.
    const rank = mention.reads.length - 2.5 * mention.edits - Number(mention.token.plain);
    if (!best || rank > best.rank) best = { mention, rank };
  }
  return best?.mention ?? null;
}
