import { countEdits } from '../name/spelling';
import { latinReading } from '../knowledge/lookalikes';
import { isWarning } from '../rules/finding';
import { toUnicode } from '../url/host';
import type { Judge } from '../verdict/judge';

export interface Visit {
  readonly url: string;
  readonly visits: number;
}

/** High enough that a few clicks on a phishing link don't make its site a frequent one. */
const FEWEST_VISITS = 5;
/** Limits the cost: each site is compared with every other, and is then protected like a brand. */
const MOST_LEARNT = 200;
/** A lookalike of a site that is visited this many times as often is taken for an imitation of it. */
const OUTWEIGHS = 2;

/** The sites that a person visits often. One that already warns is never among them. */
export function frequentSites(history: readonly Visit[], judge: Judge): string[] {
  const counts = new Map<string, number>();
  const warned = new Set<string>();
  for (const { url, visits } of history) {
    const {
      level,
      hops: [{ site } = { site: null }],
    } = judge({ href: url, role: 'page' });
    if (site?.host.kind !== 'domain' || site.id !== site.host.domain || site.forwarder) continue;
    if (isWarning(level)) warned.add(site.id);
    // A built-in brand is protected already.
    else if (site.standing !== 'owned' && site.standing !== 'local')
      counts.set(site.id, (counts.get(site.id) ?? 0) + visits);
  }
  const frequent = [...counts]
    .filter(([site, visits]) => visits >= FEWEST_VISITS && !warned.has(site))
    .sort(([, one], [, other]) => other - one)
    .slice(0, MOST_LEARNT)
    .map(([site, visits]) => ({ site, visits, reads: latinReading(toUnicode(site)) }));
  return frequent
    .filter(
      (one) =>
        !frequent.some(
          (other) =>
            other.visits >= OUTWEIGHS * one.visits &&
            Math.min(countEdits(one.reads, other.reads, 1), countEdits(other.reads, one.reads, 1)) <= 1,
        ),
    )
    .map(({ site }) => site);
}
