import type { Brand } from './brands';
import type { Script } from './scripts';
import { setOf } from './set-of';

export function topLevelOf(suffix: string): string {
  return suffix.slice(suffix.lastIndexOf('.') + 1);
}

/** The second levels under which a country's firms, its government and its other institutions register: `co` of `co.uk`. */
const SECOND_LEVELS = {
  open: 'co|com|ne|or|org',
  government: 'gov|gob|gouv|govt|go|gv',
  institution: 'edu|ac|mil|sch|k12|lg|ed|jus|nhs|nic|bank',
};

/** The source of a pattern for the second levels that people know from the addresses of firms and agencies. */
export const SECOND_LEVEL = `(?:${SECOND_LEVELS.open}|${SECOND_LEVELS.government})`;
/** Likewise for a whole suffix of that kind, such as `co.uk`. */
export const TWO_LEVEL_SUFFIX = `${SECOND_LEVEL}\\.[a-z]{2}`;

const ONLY_SECOND_LEVEL = new RegExp(`^${SECOND_LEVEL}$`);
const GOVERNMENT = new RegExp(`(?:^|\\.)(?:${SECOND_LEVELS.government})(?:\\.[a-z]{2})?$`);
const INSTITUTION = new RegExp(
  `^(?:gov|edu|mil|int|bank)$|(?:^|\\.)(?:${SECOND_LEVELS.government}|${SECOND_LEVELS.institution})\\.(?:[a-z]{2}\\.)?[a-z]{2}$`,
);

export function isSecondLevel(label: string): boolean {
  return ONLY_SECOND_LEVEL.test(label);
}

/** Only governments, schools and chartered banks can register under these. */
export function isInstitutional(suffix: string): boolean {
  return INSTITUTION.test(suffix);
}

export function isGovernment(suffix: string): boolean {
  return GOVERNMENT.test(suffix);
}

/** The usual suffixes of firms in large markets. Those that are sold worldwide, such as `.cc` and `.com.co`, are left out. */
const LARGE_MARKETS = setOf(`
  co.uk co.jp co.nz co.in co.il co.kr co.za com.au com.br com.mx com.ar com.tr com.sg com.hk com.tw
  de fr es it nl be at ch se dk no fi ie pt pl cz hu ro gr ca jp in
`);

/** Whether a brand is likely to hold its own name under a suffix. Crypto brands often don't, as the phishing reports show. */
export function likelyHoldsName({ sector }: Brand, suffix: string): boolean {
  return sector !== 'crypto' && LARGE_MARKETS.has(suffix);
}

/** The accented letters of each country's languages. */
const NATIVE_LETTERS: Readonly<Record<string, string>> = {
  'de at ch li lu': 'äöüßéèàâç',
  'fr be ca': 'àâæçéèêëîïôœùûüÿ',
  'es mx cl ar pe co uy cat gal eus': 'áéíóúüñçàèòï',
  'pt br': 'áàâãçéêíóôõúü',
  it: 'àèéìòù',
  'se fi nu ax': 'åäöéšž',
  'dk no fo': 'æøåéðáíóúý',
  is: 'áðéíóúýþæö',
  pl: 'ąćęłńóśźż',
  'cz sk': 'áäčďéěíĺľňóôřšťúůýž',
  hu: 'áéíóöőúüű',
  ro: 'ăâîșț',
  tr: 'çğıöşü',
  'ee lv lt': 'äöõüšžāčēģīķļņūąęėįų',
  'hr si': 'čćđšž',
};

/** Whether every non-ASCII letter of a name belongs to a language of its suffix's country, as `ü` does under `.de`. */
export function isNativeSpelling(name: string, suffix: string): boolean {
  const topLevel = topLevelOf(suffix);
  const letters = Object.entries(NATIVE_LETTERS).find(([countries]) =>
    countries.split(' ').includes(topLevel),
  );
  return (
    letters !== undefined &&
    Array.from(name).every((letter) => letter < '\x80' || letters[1].includes(letter))
  );
}

/** The country top-level domains under which each script is normal, besides internationalised ones. */
const SCRIPT_HOMES: Partial<Record<Script, ReadonlySet<string>>> = {
  Cyrillic: setOf('ru su ua by bg kz kg uz tj mk rs me mn'),
  Greek: setOf('gr cy'),
  Armenian: setOf('am'),
  Hebrew: setOf('il'),
};

export function isAtHome(script: Script, suffix: string): boolean {
  return (
    script !== 'Latin' && (suffix.includes('xn--') || SCRIPT_HOMES[script]?.has(topLevelOf(suffix)) === true)
  );
}
