// Only the names to imitate come from the engine's tables. docs/figures.md says what these figures can and can't show.
import { domainFor, itemsOf, ownedBy } from '../../src/knowledge/brands';
import { tenancyOf } from '../../src/knowledge/site';
import { isListed } from '../../src/knowledge/sorted-list';
import { isInstitutional } from '../../src/knowledge/suffixes';
import type { Tables } from '../../src/knowledge/tables';
import type { Link } from '../../src/url/link';
import type { Judge } from '../../src/verdict/judge';
import type { Data } from '../train/data';
import { figureOf, linkTo, type Figure } from './figure';

/** Gives every variant of one kind. */
type VariantsOf = (name: string) => string[];

function eachLetter(change: (letter: string, at: number, name: string) => Iterable<string>): VariantsOf {
  return (name) =>
    Array.from(name).flatMap((letter, at) =>
      Array.from(change(letter, at, name), (text) => name.slice(0, at) + text + name.slice(at + 1)),
    );
}

/** Takes pairs of a letter and what stands for it. They are written out here, apart from the tables under test. */
function substituting(pairs: string): VariantsOf {
  const items = pairs.split(' ');
  return eachLetter((letter) => items.filter((item) => item.startsWith(letter)).map((item) => item.slice(1)));
}

const CYRILLIC = 'aа cс dԁ eе hһ iі jј lӏ oо pр qԛ sѕ wԝ xх yу';

/** Written out apart from the engine's keyboard, so that an error in that one shows here. */
const KEY_ROWS = ['1234567890', 'qwertyuiop', 'asdfghjkl', 'zxcvbnm'];

function neighbouringKeys(key: string): string {
  const row = KEY_ROWS.findIndex((keys) => keys.includes(key));
  const column = KEY_ROWS[row]?.indexOf(key) ?? 0;
  const keys = (rowStep: number, ...steps: number[]): string =>
    steps.map((step) => KEY_ROWS[row + rowStep]?.[column + step] ?? '').join('');
  return row < 0 ? '' : keys(0, -1, 1) + keys(-1, 0, 1) + keys(1, -1, 0);
}

const MISSPELLINGS: Readonly<Record<string, VariantsOf>> = {
  swap: (name) =>
    Array.from(
      name.slice(1),
      (letter, at) => name.slice(0, at) + letter + name.charAt(at) + name.slice(at + 2),
    ),
  omission: eachLetter(() => ['']),
  insertion: eachLetter((letter) => Array.from('abcdefghijklmnopqrstuvwxyz', (extra) => extra + letter)),
  repetition: eachLetter((letter) => [letter + letter]),
  'neighbouring key': eachLetter(neighbouringKeys),
  vowel: eachLetter((letter) => ('aeiou'.includes(letter) ? 'aeiou' : '')),
  hyphen: eachLetter((letter, at) => (at > 0 ? [`-${letter}`] : [])),
  dot: eachLetter((letter, at) => (at > 0 ? [`.${letter}`] : [])),
  'lookalike ASCII': substituting('l1 li i1 il o0 mrn wvv'),
};

const HOMOGRAPHS: Readonly<Record<string, VariantsOf>> = {
  'Cyrillic letter': substituting(CYRILLIC),
  'Greek letter': substituting('aα iι kκ oο pρ uυ vν'),
  accent: substituting('aà aá aạ cç eé eė eẹ gġ ií iı kķ lł nñ oò oö oø rṛ sś tţ uü yý zż dđ mṃ bḅ'),
  'all Cyrillic': (name) => {
    const letters = Array.from(name, (letter) => substituting(CYRILLIC)(letter)[0]);
    return letters.every(Boolean) ? [letters.join('')] : [];
  },
};

interface Original {
  readonly name: string;
  readonly suffix: string;
}

/** Every variant of each name. A variant that a brand owns is no imitation. */
function imitations(originals: readonly Original[], variantsOf: VariantsOf, { owners }: Tables): Link[] {
  const hosts = originals.flatMap(({ name, suffix }) =>
    variantsOf(name).flatMap((variant) => (variant === name ? [] : variant + suffix)),
  );
  return [...new Set(hosts)]
    .filter((host) => !isListed(owners, host) && URL.canParse(`https://${host}/`))
    .map(linkTo);
}

const SUFFIXES = ['its own suffix', '.ru', '.de', '.top', '.pages.dev'];

/** For each kind and suffix, hosts that imitate each distinctive protected name of six letters or more. */
export function* brandVariantFigures(tables: Tables, judge: Judge): Generator<Figure> {
  const originals = tables.brands.flatMap((brand) =>
    itemsOf(brand.tokens?.replaceAll('-', ''))
      .filter((name) => name.length >= 6)
      .map((name) => {
        const suffix = (domainFor(brand, name) ?? ownedBy(brand)[0] ?? '').replace(/^[^.]*/, '');
        // An imitator can't register under a government's suffix.
        return { name, suffix: isInstitutional(suffix.slice(1)) ? '.com' : suffix };
      }),
  );
  for (const [kind, variantsOf] of Object.entries({ ...MISSPELLINGS, ...HOMOGRAPHS })) {
    for (const suffix of SUFFIXES) {
      const moved = suffix.startsWith('.') ? originals.map(({ name }) => ({ name, suffix })) : originals;
      yield figureOf(`${kind}, under ${suffix}`, imitations(moved, variantsOf, tables), judge, {
        least: 90,
      });
    }
  }
}

const MOST_VISITED = 10_000;

/** Homographs of the most visited sites, whether or not they are protected brands. */
export function* popularVariantFigures({ visited }: Data, tables: Tables, judge: Judge): Generator<Figure> {
  const sites = new Set(
    visited.flatMap(({ host, rank }) => (rank <= MOST_VISITED ? tenancyOf(host, tables.services).id : [])),
  );
  const originals = [...sites]
    .filter((id) => !id.includes('xn--'))
    .map((id) => ({ name: id.slice(0, id.indexOf('.')), suffix: id.slice(id.indexOf('.')) }))
    .filter(({ suffix }) => !isInstitutional(suffix.slice(1)));
  const figures = Object.entries(HOMOGRAPHS).map(([kind, variantsOf]) =>
    figureOf(`  ${kind}`, imitations(originals, variantsOf, tables), judge),
  );
  yield {
    name: 'Homographs of the 10,000 most visited',
    warned: figures.flatMap(({ warned }) => warned),
    quiet: figures.flatMap(({ quiet }) => quiet),
    target: { least: 90 },
  };
  yield* figures;
}
