import type { BaseDescription } from '../../platform/messages';
import { fitHref } from '../../url/limits';
import { basesWith, baseTarget, beforeHash } from '../read/link';
import { rowFor } from './listing';
import { mayGive, requestedResources } from './resources';
import type { Stock } from './stock';

/** The popup has room for this many examples. */
const SAMPLE_SIZE = 20;

/** Null in a frame whose parent is of another origin. */
function parentBase(): string | null {
  return window.frameElement?.baseURI ?? null;
}

/**
 * Why the first `<base href>` isn't in force, or null if it is. `document.baseURI` decides; the element only explains
 * it.
 */
function whyIgnored(href: string): BaseDescription['ignored'][number]['reason'] | null {
  // A frame with no address of its own resolves the element against its parent's base, which this frame may be unable
  // to read.
  const url =
    URL.parse(href, document.URL) ??
    (document.URL.startsWith('about:') ? URL.parse(href, document.baseURI) : null);
  if (!url) return 'unparsable';
  if (url.protocol === 'data:' || url.protocol === 'javascript:') return 'scheme';
  if (URL.parse(document.baseURI)?.host !== url.host) return 'blocked';
  if (document.URL.startsWith('about:') && document.baseURI === parentBase())
    return beforeHash(url.href) === beforeHash(document.baseURI) ? null : 'blocked';
  // The base was fixed when the element was set, and the document's address may have changed since.
  const addresses = [document.URL, ...performance.getEntriesByType('navigation').map(({ name }) => name)];
  const isInForce = addresses.some(
    (address) => beforeHash(URL.parse(href, address)?.href ?? '') === beforeHash(document.baseURI),
  );
  return isInForce || (document.baseURI !== document.URL && mayGive(href, document.baseURI))
    ? null
    : 'blocked';
}

function strayFragments(stock: Stock, target: string | null): BaseDescription['strays'] {
  if (beforeHash(document.baseURI) === beforeHash(document.URL)) return { count: 0, sample: [] };
  const strays = [...stock.entries].filter(([, { href, role }]) => !role && href.trimStart().startsWith('#'));
  return {
    count: strays.length,
    sample: strays.slice(0, SAMPLE_SIZE).map(([element, entry]) => rowFor(stock, element, entry, target)),
  };
}

export function describeBase(stock: Stock): BaseDescription {
  const [first, ...later] = basesWith('href').map((base) => fitHref(base.getAttribute('href') ?? ''));
  const reason = first === undefined ? null : whyIgnored(first);
  const target = baseTarget();
  const resolves = URL.canParse('a', document.baseURI);
  const fallback = document.URL.startsWith('about:') ? 'parent' : 'document';
  const resources = requestedResources();
  const isFromElement = resolves && first !== undefined && !reason;
  return {
    page: fitHref(document.URL),
    loadedAt: performance.timeOrigin,
    url: resolves ? fitHref(document.baseURI) : null,
    source: isFromElement ? 'element' : resolves ? fallback : 'none',
    written: reason ? null : (first ?? null),
    target,
    ignored: [
      ...(first !== undefined && reason ? [{ href: first, reason }] : []),
      ...later.slice(0, SAMPLE_SIZE).map((href) => ({ href, reason: 'later' as const })),
    ],
    // A last segment with a dot is a file name, and the author expects relative links to drop it.
    dropped: (isFromElement && /\/([^/.]+)$/.exec(new URL(document.baseURI).pathname)?.[1]) || null,
    resources: { count: resources.length, sample: resources.slice(0, SAMPLE_SIZE) },
    strays: strayFragments(stock, target),
  };
}
