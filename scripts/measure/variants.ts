import { BRANDS, domainFor } from '../../src/knowledge/brands';
import { buildDirectory, ownerOf } from '../../src/knowledge/directory';
import { neighbouringKeys } from '../../src/score/spelling';
import { isInstitutional } from '../../src/knowledge/suffixes';
import { isWarning } from '../../src/rules/finding';
import { parseHost, siteOf } from '../../src/url/host';
import type { Judge } from '../../src/verdict/judge';
import { share } from './share';

/** Gives every variant of one kind. */
type Kind = (name: string) => string[];

function eachLetter(change: (letter: string, at: number, name: string) => Iterable<string>): Kind {
  return (name) =>
    Array.from(name).flatMap((letter, at) =>
      Array.from(change(letter, at, name), (text) => name.slice(0, at) + text + name.slice(at + 1)),
    );
}

/** Takes pairs of a letter and what stands for it. They are written out here, apart from the tables under test. */
function substituting(pairs: string): Kind {
  const items = pairs.split(' ');
  return eachLetter((letter) => items.filter((item) => item.startsWith(letter)).map((item) => item.slice(1)));
}

const CYRILLIC = 'aа cс dԁ eе hһ iі jј lӏ oо pр qԛ sѕ wԝ xх yу';

const KINDS: Readonly<Record<string, Kind>> = {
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
  'Cyrillic letter': substituting(CYRILLIC),
  'Greek letter': substituting('aα iι kκ oο pρ uυ vν'),
  accent: substituting('aà aá aạ cç eé eė eẹ gġ ií iı kķ lł nñ oò oö oø rṛ sś tţ uü yý zż dđ mṃ bḅ'),
  'all Cyrillic': (name) => {
    const letters = Array.from(name, (letter) => substituting(CYRILLIC)(letter)[0]);
    return letters.every(Boolean) ? [letters.join('')] : [];
  },
};

/** The Park-Miller generator. */
function seeded(seed: number): () => number {
  let state = seed;
  return () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;
}

const SAMPLES_PER_NAME = 3;

/** For each kind, hosts that imitate each protected name of six letters or more that is no ordinary word. */
export function generateVariants(seed: number): Map<string, string[]> {
  const random = seeded(seed);
  const directory = buildDirectory();
  const targets = BRANDS.flatMap((brand) =>
    (brand.tokens?.replaceAll('-', '').split(' ') ?? [])
      .filter((name) => name.length >= 6)
      .map((name) => {
        const suffix = domainFor(brand, name).replace(/^[^.]*/, '');
        // An imitator can't register under a government's suffix.
        return { name, suffix: isInstitutional(suffix.slice(1)) ? '.com' : suffix };
      }),
  );
  return new Map(
    Object.entries(KINDS).map(([kind, variantsOf]) => [
      kind,
      targets.flatMap(({ name, suffix }) => {
        const variants = [...new Set(variantsOf(name))].filter((variant) => variant !== name);
        const drawn = Array.from({ length: SAMPLES_PER_NAME }, () =>
          variants.splice(Math.floor(random() * variants.length), 1),
        ).flat();
        // A variant that a brand owns is no imitation.
        return drawn.flatMap((variant) => {
          const host = parseHost(variant + suffix);
          return host && !ownerOf(siteOf(host), directory) ? variant + suffix : [];
        });
      }),
    ]),
  );
}

export function measureVariants(judge: Judge, seed: number, misses: number): void {
  console.log(`\nGenerated variants of the protected names (seed ${seed})`);
  for (const [kind, hosts] of generateVariants(seed)) {
    const missed = hosts.filter((host) => !isWarning(judge({ href: `https://${host}/` }).level));
    console.log(
      `  ${kind.padEnd(26)}warned ${share(hosts.length - missed.length, hosts.length)} of ${hosts.length}`,
    );
    if (misses > 0 && missed.length > 0) console.log(`    > ${missed.slice(0, misses).join(' ')}`);
  }
}
