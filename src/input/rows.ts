import { isWarning, severity } from '../rules/finding';
import type { Judge } from '../verdict/judge';
import type { Verdict } from '../verdict/verdict';
import type { FoundLink } from './found';

/** The links that get a row, each with its verdict. A doubtful reading gets one only for a warning that no other row gives. */
export function* rowsOf(
  links: readonly FoundLink[],
  judge: Judge,
): Generator<FoundLink & { readonly verdict: Verdict }> {
  /** The worst level so far of each site that warns. */
  const worst = new Map<string, number>();
  const addsWarning = ({ link }: FoundLink, { level, findings: [first] }: Verdict): boolean => {
    const site = first?.trust ?? first?.site?.id ?? link.href;
    const adds = isWarning(level) && severity(level) > (worst.get(site) ?? 0);
    if (adds) worst.set(site, severity(level));
    return adds;
  };
  for (const isDoubtful of [undefined, true]) {
    for (const found of links) {
      if (found.isDoubtful !== isDoubtful) continue;
      const verdict = judge(found.link);
      if (addsWarning(found, verdict) || !isDoubtful) yield { ...found, verdict };
    }
  }
}
