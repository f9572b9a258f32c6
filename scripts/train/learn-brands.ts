// What the training data shows of the brands. It is committed, so that the table can be compiled without the data.
import { itemsOf, ownedBy } from '../../src/knowledge/brands';
import { tenancyOf } from '../../src/knowledge/site';
import type { Tables } from '../../src/knowledge/tables';
import { chosenName } from '../../src/name/chosen-name';
import type { DomainHost } from '../../src/url/host';
import type { BrandRow } from './brand-table';
import { tally, type Data } from './data';
import { onePerSite } from './examples';

export const LEARNT_FILE = 'assets/brands/learnt.json';

export interface Learnt {
  /** The domains of each federation's members, by the name of its brand. */
  readonly members: Readonly<Record<string, string>>;
  /** Often imitated senders, each with the domains that its mail comes from. */
  readonly senders: Readonly<Record<string, string>>;
  /** Trusted senders' domains that start with a brand's token, by that token. */
  readonly trusted: Readonly<Record<string, string>>;
  /** The domains of the services that forward mail under an alias. */
  readonly relays: string;
  /** The names of the brands that reported sites imitate most, in that order. */
  readonly mostImitated: readonly string[];
}

export const textsOf = ({ tokens }: Pick<BrandRow, 'tokens'>): string[] =>
  itemsOf(tokens.replace(/[-!]/g, ''));

/**
 * The snapshots that a member of a brand's family must be in. A small town's bank reaches the top million only now and
 * then, but a phishing site with a bank's name is gone by the next snapshot.
 */
const MEMBER_SNAPSHOTS = 2;
/** A shorter token starts or ends other words by chance, so it counts only as a whole run of letters. */
const SHORTEST_GLUED = 5;
const MOST_IMITATED = 100;
/** How many reported sites have a word by chance for each established site that has it, going by their numbers. */
const BY_CHANCE = 0.3;

/** The tokens that a label, or a run of letters in it, starts or ends with. */
function tokensIn(host: DomainHost, id: string, tokens: ReadonlySet<string>): string[] {
  const { letters, labelStart, runs } = chosenName(host, { id });
  const words = [letters.slice(labelStart), ...runs.flatMap(({ text }) => text.match(/[a-z]+|.+/g) ?? [])];
  const found = new Set(words);
  for (const word of words)
    for (let length = SHORTEST_GLUED; length < Math.min(word.length, 20); length++)
      found.add(word.slice(0, length)).add(word.slice(-length));
  return [...found].filter((text) => tokens.has(text));
}

export function learnBrands(
  { visited, reports, senders, list }: Data,
  rows: readonly BrandRow[],
  services: Tables['services'],
  established: ReadonlySet<string>,
): Learnt {
  const reported = new Set(reports.map(({ host }) => tenancyOf(host, services).id));
  const members = rows.flatMap(({ name, members }) => {
    if (!members) return [];
    const pattern = new RegExp(members);
    const fitting = visited.flatMap(({ host: { domain }, snapshots }) =>
      domain && snapshots >= MEMBER_SNAPSHOTS && pattern.test(domain) && !reported.has(domain) ? domain : [],
    );
    return [[name, [...new Set(fitting)].sort().join(' ')] as const];
  });

  const tokens = new Set(rows.flatMap(textsOf));
  const owned = new Set([...rows.flatMap(ownedBy), ...members.flatMap(([, domains]) => itemsOf(domains))]);
  const usesIn = (hosts: readonly { host: DomainHost }[], isEstablished: boolean): Map<string, number> =>
    tally(
      [...onePerSite(hosts, services)].flatMap(([id, { host }]) =>
        established.has(id) === isEstablished && !owned.has(id) ? tokensIn(host, id, tokens) : [],
      ),
    );
  const [honest, reportedUses] = [usesIn(visited, true), usesIn(reports, false)];
  const imitations = (row: BrandRow): number =>
    textsOf(row).reduce(
      (sum, text) => sum + Math.max(0, (reportedUses.get(text) ?? 0) - BY_CHANCE * (honest.get(text) ?? 0)),
      0,
    );

  const unowned = list('high_trust_sender_root_domains').filter((domain) => !owned.has(domain));
  const trusted = [...tokens].map(
    (text) => [text, unowned.filter((one) => one.startsWith(text)).join(' ')] as const,
  );
  return {
    members: Object.fromEntries(members),
    senders: Object.fromEntries(senders.map(([name, domains]) => [name, domains.join(' ')])),
    trusted: Object.fromEntries(trusted.filter(([, domains]) => domains)),
    relays: list('email_forwarding_domains').join(' '),
    mostImitated: rows
      .toSorted((one, other) => imitations(other) - imitations(one))
      .slice(0, MOST_IMITATED)
      .map(({ name }) => name),
  };
}
