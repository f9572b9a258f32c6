import type { BaseReport } from '../../platform/messages';
import { fitHref } from '../../url/limits';
import { baseTarget } from '../read/link';
import type { LinkStore } from './links';
import { rowFor } from './listing';

/** The popup has room for this many examples. */
const SAMPLE_SIZE = 20;

const beforeHash = (url: string): string => url.replace(/#.*/s, '');

/** Why the first `<base href>` isn't in force, or null if it is. `document.baseURI` is the truth; the element only explains it. */
function whyIgnored(href: string): BaseReport['ignored'][number]['reason'] | null {
  // A frame with no address of its own resolves the element against its parent's base, which may be out of sight.
  const url =
    URL.parse(href, document.URL) ??
    (document.URL.startsWith('about:') ? URL.parse(href, document.baseURI) : null);
  if (!url) return 'unparsable';
  if (url.protocol === 'data:' || url.protocol === 'javascript:') return 'scheme';
  // The base was fixed when the element was set, so after `pushState` only its origin can be compared.
  const inForce = URL.parse(document.baseURI);
  const fellBack = document.baseURI === document.URL && beforeHash(url.href) !== beforeHash(document.URL);
  return fellBack || inForce?.host !== url.host ? 'blocked' : null;
}

function strayFragments(store: LinkStore, target: string | null): BaseReport['strays'] {
  if (beforeHash(document.baseURI) === beforeHash(document.URL)) return { count: 0, sample: [] };
  const strays = [...store.entries].filter(([, { href, role }]) => !role && href.trimStart().startsWith('#'));
  return {
    count: strays.length,
    sample: strays.slice(0, SAMPLE_SIZE).map(([element, entry]) => rowFor(store, element, entry, target)),
  };
}

export function describeBase(store: LinkStore): BaseReport {
  const [first, ...later] = Array.from(document.querySelectorAll('base[href]'), (base) =>
    fitHref(base.getAttribute('href') ?? ''),
  );
  const reason = first === undefined ? null : whyIgnored(first);
  const target = baseTarget();
  const resolves = URL.canParse('a', document.baseURI);
  const fallback = document.URL.startsWith('about:') ? 'parent' : 'document';
  return {
    page: fitHref(document.URL),
    url: resolves ? fitHref(document.baseURI) : null,
    source: !resolves ? 'none' : first !== undefined && !reason ? 'element' : fallback,
    written: reason ? null : (first ?? null),
    target,
    ignored: [
      ...(first !== undefined && reason ? [{ href: first, reason }] : []),
      ...later.slice(0, SAMPLE_SIZE).map((href) => ({ href, reason: 'later' as const })),
    ],
    strays: strayFragments(store, target),
  };
}
