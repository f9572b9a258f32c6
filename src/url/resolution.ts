import { readAddress, type InvalidReason } from './address';
import { partText, splitUrl } from './parts';
import { dotsOf } from './path';
import { isSpecial, schemeOf } from './scheme';

export interface PartSource {
  readonly part: 'scheme' | 'authority' | 'path' | 'query' | 'fragment';
  readonly from: 'reference' | 'base' | 'both';
  readonly value: string;
}

export interface DotStep {
  readonly dots: '.' | '..';
  /** The segment that `..` takes away. Null for `.`, and at the root. */
  readonly removes: string | null;
  readonly leaves: string;
}

export interface Resolution {
  readonly sources: readonly PartSource[];
  /** For a relative path: the base's path up to its last slash, what it loses after that, and what is added. */
  readonly merge: { readonly kept: string; readonly dropped: string; readonly added: string } | null;
  readonly dotSteps: readonly DotStep[];
  /** Where the steps end. The browser's result differs only by its own escaping and normalising. */
  readonly assembled: string;
  readonly result: string;
}

/** Each step shows the whole path, so their number is bounded. */
const MOST_STEPS = 100;

function removeDots(path: string): { path: string; steps: DotStep[] } {
  const kept: string[] = [];
  const steps: DotStep[] = [];
  const segments = path.split('/').slice(1);
  segments.forEach((segment, at) => {
    const dots = dotsOf(segment);
    if (!dots) return void kept.push(segment);
    const removes = (dots === '..' ? kept.pop() : null) ?? null;
    if (at === segments.length - 1) kept.push('');
    if (steps.length < MOST_STEPS)
      steps.push({ dots, removes, leaves: `/${[...kept, ...segments.slice(at + 1)].join('/')}` });
  });
  return { path: `/${kept.join('/')}`, steps };
}

function authorityOf({ href, protocol }: URL): string | null {
  return /^\/\/([^/?#]*)/.exec(href.slice(protocol.length))?.[1] ?? null;
}

/** Resolves a reference step by step, as RFC 3986 section 5.2 lays out, with the browser's reading of each part. */
export function explainResolution(
  reference: string,
  base: URL | null,
): Resolution | { readonly problem: InvalidReason } {
  if (!base && !/^\s*[a-z][a-z\d+.-]*:/i.test(reference))
    return { problem: reference.trim() ? 'no-base' : 'empty' };
  const address = readAddress(reference, base);
  if (!address.url) return { problem: address.reason };
  const { url } = address;
  const text = reference.replace(/[\t\n\r]/g, '').trim();
  const parts = splitUrl(text, address.context);
  const scheme = schemeOf(url);
  const ownScheme = partText(text, parts, 'scheme') !== undefined;
  const ownHost = parts.findLast(({ kind }) => kind === 'host' || kind === 'port');
  const standsAlone =
    !base || ownHost !== undefined || (ownScheme && (scheme !== schemeOf(base) || !isSpecial(scheme)));

  // An empty port leaves its colon behind.
  const frontEnd = ownHost
    ? ownHost.end + Number(text[ownHost.end] === ':')
    : ownScheme
      ? scheme.length + 1
      : 0;
  const pathStart = parts.find(({ kind }) => kind === 'path')?.start ?? frontEnd;
  const [, written = '', ownQuery, fragment = ''] =
    /^([^?#]*)(\?[^#]*)?(#.*)?$/s.exec(text.slice(pathStart)) ?? [];
  const ownPath = isSpecial(scheme) ? written.replaceAll('\\', '/') : written;
  const basePath = standsAlone ? '' : base.pathname;
  const inheritsPath = !standsAlone && ownPath === '';
  const kept = basePath.slice(0, basePath.lastIndexOf('/') + 1) || '/';
  const merge =
    standsAlone || inheritsPath || ownPath.startsWith('/')
      ? null
      : { kept, dropped: basePath.slice(kept.length), added: ownPath };
  const merged = merge ? kept + ownPath : inheritsPath ? basePath : ownPath || (isSpecial(scheme) ? '/' : '');
  const { path, steps } = merged.startsWith('/') ? removeDots(merged) : { path: merged, steps: [] };
  const query = ownQuery ?? (inheritsPath ? base.search : '');
  const authority = authorityOf(url);

  const sources: PartSource[] = [
    { part: 'scheme', from: ownScheme ? 'reference' : 'base', value: scheme },
    { part: 'authority', from: standsAlone ? 'reference' : 'base', value: authority ?? '' },
    { part: 'path', from: merge ? 'both' : inheritsPath ? 'base' : 'reference', value: merged },
    { part: 'query', from: ownQuery === undefined ? 'base' : 'reference', value: query },
    { part: 'fragment', from: 'reference', value: fragment },
  ];
  return {
    sources: sources.filter(({ value }) => value !== ''),
    merge,
    dotSteps: steps,
    assembled: `${scheme}:${authority === null ? '' : `//${authority}`}${path}${query}${fragment}`,
    result: url.href,
  };
}
