// Lists the files that a page has asked for by a relative address. The URLs come from the browser, since the base may have
// changed since loading, and only the browser knows which of a picture's sources it chose.
import type { BaseDescription } from '../../platform/messages';
import { fitHref } from '../../url/limits';
import { beforeHash } from '../read/link';

type Resource = BaseDescription['resources']['sample'][number];

/**
 * Whether `href` could resolve to the URL `base` against some address. The actual address may be unreadable or have
 * changed.
 */
export function mayGive(href: string, base: string): boolean {
  const [again, tail] = [URL.parse(href, base), URL.parse(href, 'https://host/')];
  if (!again || !tail) return false;
  const isRelativePath = !/^\s*(?:[/\\?#]|[a-z][a-z\d+.-]*:|$)/i.test(href);
  return isRelativePath
    ? beforeHash(base).endsWith(tail.pathname + tail.search)
    : beforeHash(again.href) === beforeHash(base);
}

/** The elements that load a file, and the attribute that names it. */
const LOADERS: readonly (readonly [selector: string, attribute: string, kind: Resource['kind']])[] = [
  ['img, input[type=image]', 'src', 'image'],
  ['image, use', 'href', 'image'],
  ['video', 'poster', 'image'],
  ['[style*="url("]', 'style', 'image'],
  ['video, audio, track', 'src', 'media'],
  ['script', 'src', 'script'],
  ['link[rel~=modulepreload]', 'href', 'script'],
  ['link[rel~=stylesheet]', 'href', 'style'],
  ['link:not([rel~=stylesheet], [rel~=modulepreload])', 'href', 'other'],
  ['iframe, frame', 'src', 'frame'],
  ['object', 'data', 'other'],
  ['embed', 'src', 'other'],
];

/** Each address in a `srcset` ends at a space, or at a comma before one. */
const addressesIn = (srcset: string | null): string[] =>
  Array.from((srcset ?? '').matchAll(/[\s,]*(\S*[^\s,])(?:\s[^,]*)?/g), ([, address = '']) => address);

/** All the addresses that an element may have chosen from. */
function choicesOf(element: Element, attribute: string): string[] {
  const own = element.getAttribute(attribute) ?? element.getAttribute(`xlink:${attribute}`) ?? '';
  const holder = element.parentElement instanceof HTMLPictureElement ? element.parentElement : element;
  const sources = attribute === 'src' ? [element, ...holder.querySelectorAll(':scope > source')] : [];
  const others = sources.flatMap((source) => [
    source.getAttribute('src') ?? '',
    ...addressesIn(source.getAttribute('srcset')),
  ]);
  const inStyle = Array.from(own.matchAll(/url\(\s*["']?([^"')]+)/g), ([, address = '']) => address);
  return (attribute === 'style' ? inStyle : [own, ...others])
    .map((href) => href.trim())
    .filter((href) => !/^(?:$|#|[a-z][a-z\d+.-]*:|[/\\]{2})/i.test(href));
}

/**
 * The URL that an element says it loaded. Undefined if the element doesn't report one, and empty if it has loaded
 * nothing.
 */
function reportedBy(element: Element, attribute: string): string | undefined {
  if (element instanceof HTMLLinkElement) return element.sheet?.href ?? undefined;
  // Chrome sometimes keeps no record of the request for a background. It is made once the element is drawn.
  if (attribute === 'style' && element.checkVisibility())
    return /url\("(.*?)"\)/.exec(getComputedStyle(element).backgroundImage)?.[1];
  if (attribute !== 'src') return undefined;
  // A video names its source even if it has been told not to load it yet.
  const tells =
    element instanceof HTMLImageElement ||
    (element instanceof HTMLMediaElement && (element.readyState > 0 || element.error !== null));
  return tells ? element.currentSrc : undefined;
}

const fileNameIn = (url: string): string =>
  URL.parse(url, 'https://host/')?.pathname.replace(/.*\//, '') ?? '';

export function requestedResources(): Resource[] {
  const entries = performance.getEntriesByType('resource') as PerformanceResourceTiming[];
  const statuses = new Map(entries.map(({ name, responseStatus }) => [beforeHash(name), responseStatus]));
  const requested = Map.groupBy(statuses.keys(), fileNameIn);
  return LOADERS.flatMap(([selector, attribute, kind]) =>
    Array.from(document.querySelectorAll(selector)).flatMap((element) => {
      const reported = reportedBy(element, attribute);
      const loaded = choicesOf(element, attribute).flatMap((href) =>
        (reported === undefined ? (requested.get(fileNameIn(href)) ?? []) : [reported])
          .filter((url) => url !== '' && mayGive(href, url))
          .map((url) => ({
            kind,
            href: fitHref(href),
            url: fitHref(url),
            status: statuses.get(beforeHash(url)) ?? 0,
          })),
      );
      // If two files have the same name, prefer the one that the current base resolves to.
      return (
        loaded.find(({ href, url }) => URL.parse(href, document.baseURI)?.href === url) ?? loaded[0] ?? []
      );
    }),
  );
}
