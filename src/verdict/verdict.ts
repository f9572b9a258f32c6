import type { Site } from '../knowledge/site';
import type { PageScore } from '../page-score/score';
import type { RuleFinding } from '../rules';
import type { Hop } from '../unwrap/hop';
import { isWarning, type Level } from '../rules/finding';
import type { Address } from '../url/address';

export type Finding = RuleFinding & {
  /** Which URL it is about: 0 for the link itself, then each that a wrapper leads to. */
  readonly hop: number;
  /** The site that it is about. */
  readonly site: Site | null;
  /** The entry of the person's trusted list that silences this warning, or would. */
  readonly trust?: string | undefined;
  /** It is about a URL that the hop carries in this part, and may or may not forward to. */
  readonly carriedIn?: 'path' | 'query' | 'fragment';
  /** It is about a domain that a `mailto:` link writes to. */
  readonly isRecipient?: true;
  /** It is about the address that a mail comes from. */
  readonly isSender?: true;
  /** The site that it imitates, where there is evidence that it is the brand's. Only this is offered to a person. */
  readonly realSite?: string;
  /** The name by which people know the site that it imitates. */
  readonly knownAs?: string;
};

/** A site is `trusted` by the person, or `approved` by their organisation's policy. */
export type Trust = 'trusted' | 'approved';

export type SilencedFinding = Finding & { readonly trust: string; readonly by: Trust };

export interface Verdict {
  readonly level: Level;
  /** The worst first. */
  readonly findings: readonly Finding[];
  /** The warnings left out of `findings` because their site is trusted. */
  readonly silenced: readonly SilencedFinding[];
  readonly address: Address;
  /** The link itself, then each URL that a wrapper leads to. Empty if the link can't be parsed. */
  readonly hops: readonly Hop[];
  /** Where it ends. */
  readonly site: Site | null;
  /** Of a page: it is not what the link that led there promised. That warns only where nobody vouches for the page. */
  readonly isPromiseBroken?: boolean;
  readonly pageScore?: PageScore | undefined;
}

/** What is said of a verdict as a whole. */
export type Status = Level | 'invalid' | 'unchecked' | Trust;

export function statusOf({ level, address, findings, silenced: [silenced] }: Verdict): Status {
  if (silenced && !isWarning(level)) return silenced.by;
  if (level !== 'note') return level;
  return findings.some(({ id }) => id === 'not-checked') ? 'unchecked' : address.url ? level : 'invalid';
}

export function isTrusted(status: Status): status is Trust {
  return status === 'trusted' || status === 'approved';
}

/** Whether the link couldn't be checked, so that a lack of warnings doesn't mean that it is safe. */
export function isUnchecked(verdict: Verdict): boolean {
  return isUncheckedStatus(statusOf(verdict));
}

export function isUncheckedStatus(status: Status): boolean {
  return status === 'unchecked' || status === 'invalid';
}
