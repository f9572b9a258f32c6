import type { Site } from '../knowledge/site';
import type { RuleFinding } from '../rules';
import type { Hop } from '../unwrap/hop';
import type { Level } from '../rules/finding';
import type { Address } from '../url/address';

export type Finding = RuleFinding & {
  /** Which URL it is about: 0 for the link itself, then each that a wrapper leads to. */
  readonly hop: number;
  /** The site that it is about. Trusting that site silences it. */
  readonly site: Site | null;
  /** It is about a URL that the hop carries in this part, and may or may not forward to. */
  readonly carriedIn?: 'path' | 'query' | 'fragment';
  /** It is about a domain that a `mailto:` link writes to. */
  readonly isRecipient?: true;
  /** The site that it imitates, where there is evidence that it is the brand's. Only this is offered to a person. */
  readonly realSite?: string;
};

export interface Verdict {
  readonly level: Level;
  /** The worst first. */
  readonly findings: readonly Finding[];
  readonly address: Address;
  /** The link itself, then each URL that a wrapper leads to. Empty if the link can't be parsed. */
  readonly hops: readonly Hop[];
  /** Where it ends. */
  readonly site: Site | null;
}

/** What is said of a verdict as a whole. */
export type Status = Level | 'invalid' | 'unchecked';

export function statusOf({ level, address, findings }: Verdict): Status {
  if (level !== 'note') return level;
  return findings.some(({ id }) => id === 'not-checked') ? 'unchecked' : address.url ? level : 'invalid';
}
