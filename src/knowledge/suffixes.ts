import { list } from './list';

/** Top-level domains that are free or nearly so, and head the public tallies of abuse. */
const THROWAWAY = list(`
  top xyz icu cfd sbs cyou bond buzz click monster rest quest shop club vip work fit ink wang
  tk ml ga cf gq pw cc cn su ws live site online store space website fun life world lol
  support help claims gift gifts cam info biz
`);

export function topLevelOf(suffix: string): string {
  return suffix.slice(suffix.lastIndexOf('.') + 1);
}

export function isThrowawaySuffix(suffix: string): boolean {
  return THROWAWAY.has(topLevelOf(suffix));
}

/** Country codes that are sold worldwide, and so say nothing of a country. */
const SOLD_WORLDWIDE = list('io co me cc tv ws ai to pw tk ml ga cf gq su ac sh gg vc la ly fm');

export function isCountrySuffix(suffix: string): boolean {
  const topLevel = topLevelOf(suffix);
  return topLevel.length === 2 && !SOLD_WORLDWIDE.has(suffix);
}

const CORPORATE = list('com net org co dev cloud tech jobs careers global group business');

/** The old suffixes, and those under which firms keep their developer, staff and hiring sites. */
export function isCorporateSuffix(suffix: string): boolean {
  return CORPORATE.has(suffix);
}

/** Where fans and writers use a brand's name openly. */
export function isFanSuffix(suffix: string): boolean {
  return /^(?:wiki|fans?|blog|news|forum|guide|gg|fm)$/.test(suffix);
}

/** Only governments, schools and chartered banks can register under these. */
export function isInstitutional(suffix: string): boolean {
  return /^(?:gov|edu|mil|int|bank)$|(?:^|\.)(?:gov|gob|gouv|govt|go|gv|edu|ac|mil|sch|k12|lg|ed|jus|nhs|nic|bank)\.(?:[a-z]{2}\.)?[a-z]{2}$/.test(
    suffix,
  );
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

/** Whether every non-ASCII letter of a name is at home under its suffix, as `ü` is under `.de`. */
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

/** The top-level domains, apart from those in the script itself, under which a script is at home. */
export const SCRIPT_HOMES: Readonly<Record<string, ReadonlySet<string>>> = {
  Cyrillic: list('ru su ua by bg kz kg uz tj mk rs me mn'),
  Greek: list('gr cy'),
  Armenian: list('am'),
};
