import { itemsOf, ownedBy, type Brand } from '../../src/knowledge/brands';
import { SHORTEST_DISTINCTIVE } from '../../src/knowledge/directory';
import type { BrandTables, Tables } from '../../src/knowledge/tables';
import { isCompound, isWord } from '../../src/knowledge/words';
import { outlineOf } from '../../src/name/spelling';
import { chainsOf, tokensOf } from '../../src/name/tokens';
import { readPackageJson } from '../tables/package-data';
import { rowOf, type BrandRow } from './brand-table';
import { textsOf, type Learnt } from './learn-brands';
import { buildList } from './sorted-list';

type Words = Pick<Tables, 'words'>;

/** Up to this length, many honest names are near one that is a slip away from a word, or is two words. */
const LONGEST_CROWDED = 7;

/** The text with one letter left out, changed or added. */
function slipsOf(text: string): string[] {
  return [...Array(text.length + 1).keys()].flatMap((at) =>
    ['', ...'abcdefghijklmnopqrstuvwxyz'].flatMap((letter) =>
      [at, at + 1].map((rest) => text.slice(0, at) + letter + text.slice(rest)),
    ),
  );
}

/** A token that ends in `!` means the brand to nearly everyone, whatever the lists of words say. */
function isAmbiguous(token: string, tables: Words): boolean {
  const text = token.replaceAll('-', '');
  const isCrowded = (): boolean =>
    token.includes('-') || isCompound(text, tables) || slipsOf(text).some((slip) => isWord(slip, tables));
  if (token.endsWith('!')) return false;
  return (
    text.length < SHORTEST_DISTINCTIVE ||
    isWord(text, tables) ||
    (text.length <= LONGEST_CROWDED && isCrowded())
  );
}

const keyOf = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, '');

function goesBy(row: BrandRow, name: string): boolean {
  return [row.name, ...row.aliases.split('|'), ...textsOf(row)].map(keyOf).includes(keyOf(name));
}

function brandOf(row: BrandRow, { mostImitated, senders }: Learnt, tables: Words): Brand {
  const { name, sector, domains, owner, aliases, alsoOwns } = row;
  const [tokens, ambiguousTokens] = [false, true].map((wanted) =>
    itemsOf(row.tokens)
      .filter((token) => isAmbiguous(token, tables) === wanted)
      .join(' ')
      .replaceAll('!', ''),
  );
  const isMuchImitated = mostImitated.includes(name) || Object.keys(senders).some((one) => goesBy(row, one));
  const optional = Object.entries({ owner, aliases, tokens, ambiguousTokens, alsoOwns, isMuchImitated });
  return { name, sector, domains, ...Object.fromEntries(optional.filter(([, value]) => value)) };
}

/** Gives each often imitated sender's domains to the brand of that name, or else to a new row. */
function withSenders(rows: readonly BrandRow[], { senders }: Learnt): BrandRow[] {
  const all = [...rows];
  for (const [name, domains] of Object.entries(senders)) {
    const place = all.findIndex((row) => goesBy(row, name));
    const row = all[place] ?? rowOf([name, 'senders']);
    all[place < 0 ? all.length : place] = { ...row, mailDomains: `${row.mailDomains} ${domains}`.trim() };
  }
  return all;
}

/** An ambiguous token starts other firms' names too, so a hyphen must follow it: `att-mail.com`, and not `zoominfo.com`. */
function trustedDomainsOf(row: BrandRow, { trusted }: Learnt, tables: Words): string[] {
  return itemsOf(row.tokens).flatMap((token) => {
    const [text = ''] = textsOf({ tokens: token });
    return itemsOf(trusted[text]).filter(
      (domain) => !isAmbiguous(token, tables) || domain[text.length] === '-',
    );
  });
}

/** The list of providers also has firms that once gave out mailboxes, and that now write from that domain themselves. */
function providers(brands: readonly Brand[]): string[] {
  const others = brands.filter(({ sector }) => sector !== 'cloud' && sector !== 'telecoms');
  const mainDomains = new Set(others.map(({ domains }) => itemsOf(domains)[0]));
  return readPackageJson<string[]>('email-providers/all.json').filter((domain) => !mainDomains.has(domain));
}

/** The other domains of SimpleLogin, Proton Pass and addy.io, which the list of forwarding services lacks. */
const MORE_RELAYS =
  'simplelogin.co simplelogin.fr aleeas.com slmail.me passmail.net passinbox.com addy.io anonaddy.me';

export function compileBrands(written: readonly BrandRow[], learnt: Learnt, tables: Words): BrandTables {
  const rows = withSenders(written, learnt);
  const brands = rows.map((row) => brandOf(row, learnt, tables));
  const byDomain = (domainsOf: (row: BrandRow) => string[]): string =>
    buildList(rows.flatMap((row, place) => domainsOf(row).map((domain) => [domain, place] as const)));
  return {
    brands,
    owners: byDomain((row) => [...ownedBy(row), ...itemsOf(learnt.members[row.name])]),
    mailOwners: byDomain((row) => [...itemsOf(row.mailDomains), ...trustedDomainsOf(row, learnt, tables)]),
    mailboxes: buildList([
      ...itemsOf(`${learnt.relays} ${MORE_RELAYS}`).map((domain) => [domain, 'relay'] as const),
      ...providers(brands).map((domain) => [domain, 'open'] as const),
    ]),
    outlines: buildList(
      brands.flatMap((brand, place) =>
        brand.isMuchImitated ? tokensOf(brand).map(({ text }) => [outlineOf(text), place] as const) : [],
      ),
    ),
    chains: chainsOf(brands),
  };
}
