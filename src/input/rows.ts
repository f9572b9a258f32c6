import { isWarning, severity } from '../rules/finding';
import type { Link } from '../url/link';
import { percentDecode } from '../url/percent';
import type { Judge } from '../verdict/judge';
import type { Verdict } from '../verdict/verdict';
import { isLinkRole, type FoundLink } from './found';

/** The links that get a row, each with its verdict. A doubtful reading gets one only for a warning that no other row of its mail gives. */
export function* rowsOf(
  links: readonly FoundLink[],
  judge: Judge,
): Generator<FoundLink & { readonly verdict: Verdict }> {
  /** The worst level so far of each site that warns, in each mail and in the whole input. */
  const worst = new Map<string, number>();
  const addsWarning = ({ link, place }: FoundLink, { level, findings: [first] }: Verdict): boolean => {
    const site = first?.trust ?? first?.site?.id ?? link.href;
    const keys = [`${place.mail?.number ?? ''} ${site}`, ` ${site}`] as const;
    const adds = isWarning(level) && severity(level) > (worst.get(keys[0]) ?? 0);
    if (adds) for (const key of keys) worst.set(key, Math.max(severity(level), worst.get(key) ?? 0));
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

/** What a row shows: where a link's wrappers lead, a sender's address, or a file's name. */
export function destinationOf({ href, role }: Link, { hops }: Verdict): string {
  if (!isLinkRole(role)) return percentDecode(href.replace(/^\w+:\/*/, ''));
  return (hops.length > 1 && hops.at(-1)?.address.url.href) || href;
}

/** Whether a row is for a file with no warning. Only the name was judged, so this says nothing about the content. */
export const isPlainFile = ({ role }: Link, { level }: Verdict): boolean =>
  role === 'attachment' && !isWarning(level);
