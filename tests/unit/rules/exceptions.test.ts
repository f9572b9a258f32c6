import { expect, it } from 'vitest';
import { buildFilter } from '../../../scripts/train/fuse-filter';
import { buildList } from '../../../scripts/train/sorted-list';
import { isWarning } from '../../../src/rules/finding';
import { createJudge } from '../../../src/verdict/judge';
import { tables } from '../tables';

const filterOf = (sites) =>
  buildFilter(new Set(sites.split(' ').map((site) => new URL(`https://${site}`).hostname)), Uint16Array);

/** With a few sites of our own and a score that never warns, so that only the fixed rules speak, whatever the training. */
const judge = createJudge(
  {
    ...tables,
    established: filterOf(
      'netflox.com netfilx.com v0lodrome.com caxap.ru caxap.com bucher.de bucher.com clinicadental.com zurnalas.com žurnalas.com qzc.com qzcv.com',
    ),
    namesakes: buildList([['netflox.com'], ['netfilx.com']]),
    popular: filterOf('volo.com volodrome.com modembanking.com qzmbanking.com bucher.de bucher.com'),
    weights: {
      ...tables.weights,
      network: { ...tables.weights.network, output: new Float32Array(17).fill(-1) },
    },
  },
  { protectedSites: ['tokaielectric.com'] },
);
const warns = (host) => isWarning(judge({ href: `https://${host}/` }).level);

it.each([
  ['a misspelt brand that is also a word', 'oragne.li', 'netlfix.li'],
  ['a name that an established site has too', 'netflox.lu', 'netflax.lu'],
  ['a slip that makes two words', 'microloft-studios.lu', 'microsotf-studios.lu'],
  ['two edits in a short name before a word', 'toxqielectric.lu', 'tokaieloctrik.lu'],
  ['a script under its own suffix', 'сахар.ru', 'сахар.com'],
  ["a language's letters under its own suffix", 'bücher.de', 'bücher.com'],
  ['everyday accents on words', 'clínicadental.com', 'clinicadenṭal.com'],
  ['an established name with accents', 'žurnalas.com', 'żurnalas.com'],
  ['a homograph of a short name', 'qzç.com', 'qzçv.com'],
  ['an accent on a brand that is also a word', 'chàse-garden.lu', 'nètflix-garden.lu'],
  ["a digit in a brand's short name", 'a0l.com', 'z00m.us'],
  ["a digit in a popular site's short name", 'vol0.com', 'vol0drome.com'],
  ['words that hold a lookalike pair', 'modernbanking.com', 'qzrnbanking.com'],
  ['a disguised name among other letters', 'xqinstagrarnzq.lu', 'xq-instagrarn-zq.lu'],
  ['a number that starts a name', 'xq1nstagram.lu', 'mypaypa1.lu'],
  ['a digit in a word, among other letters', 'xqb00kingzq.lu', 'xqfaceb00kzq.lu'],
  ['a digit in a short name, among other letters', 'xqyah00.lu', 'xqg00gle.lu'],
  ['a digit that stands for no letter', 'garden-netf1lix.lu', 'xqnetf1ix.lu'],
  ['a digit and a slip, among other letters', 'xqmicr0sxftzq.lu', 'garden-micr0sxft.lu'],
  ['a digit and two slips', 'micr0xqft.lu', 'micr0sxft.lu'],
  ['a number that ends a name near a brand', 'arte1.lu', 'micr0sotf.lu'],
  ['a lookalike pair in a misspelt name', 'bernini.lu', 'amaz0nn.lu'],
  ["a word's domain before a country code", 'slack.com.gl', 'roblox.com.gl'],
  ['an accented brand among other letters', 'xqnètflixzq.lu', 'xq-nètflix-zq.lu'],
  ['an accented, misspelt brand beside a word', 'nètflx-garden.lu', 'nètflix-garden.lu'],
  ['an i for an l in a short name beside a word', 'googie-garden.lu', 'netfiix-garden.lu'],
  ['a slip that an established site has too, unless it is a swap', 'netflox.lu', 'netfilx.lu'],
  ["an established name with a popular one's letters", 'v0lodrome.com', 'vol0drome.com'],
  ["a word's domain after another label", 'jardin.orange.fr.quiet-harbour.lu', 'orange.fr.quiet-harbour.lu'],
  ["a word's domain with a hyphen", 'orange-fr.quiet-harbour.lu', 'netflix-com.quiet-harbour.lu'],
  ['a homograph of a short name that no brand owns', 'qzç.com', 'dḥl.com'],
])('leaves %s alone: %s, unlike %s', (_, honest, deceptive) => {
  expect([warns(honest), warns(deceptive)]).toEqual([false, true]);
});

it.each(['quillfeather.online', 'quill-feather.agency', 'quillfeather.sharepoint.com'])(
  'finds the protected %s in front of another site, whatever its suffix',
  (site) => {
    const { findings } = createJudge(tables, { protectedSites: [site] })({
      href: `https://${site}.login.evil.example/`,
    });
    expect(findings).toMatchObject([{ id: 'embedded-domain', level: 'danger', imitates: site }]);
  },
);
