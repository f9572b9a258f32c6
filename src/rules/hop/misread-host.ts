import { looksLikeSite, parseHost, siteOf } from '../../url/host';
import { splitUrl } from '../../url/parts';
import type { HopEvidence } from '../evidence';
import type { Found, Imitation } from '../finding';

function siteIn(text: string | undefined): string | null {
  const host = text ? parseHost(text) : null;
  return host && (host.kind === 'ip' ? text === host.address : looksLikeSite(host)) ? siteOf(host) : null;
}

/** A backslash ends the host for the browser, where other programs read on to the `@` or the next slash. */
function afterBackslash({ address: { written, context } }: HopEvidence): string | undefined {
  const end = splitUrl(written, context).findLast(({ kind }) => kind === 'host' || kind === 'port')?.end;
  if (end === undefined || written[end] !== '\\') return undefined;
  const rest = /^[^/?#]*/.exec(written.slice(end))?.[0] ?? '';
  return /^[\w.-]+/.exec(
    rest.includes('@') ? rest.slice(rest.lastIndexOf('@') + 1) : rest.replace(/^\\+\.|.*/s, ''),
  )?.[0];
}

/** Text that a person or a filter reads as one site, and the browser as another. */
export function misreadHost(hop: HopEvidence): Found<'misread-host', Partial<Imitation>> {
  const { site, respeltHost, address } = hop;
  if (!site) return null;
  const found = { id: 'misread-host', level: 'caution', part: 'host' } as const;
  const real = siteOf(site.host);

  const behind = address.written.includes('\\') ? siteIn(afterBackslash(hop)) : null;
  if (behind !== null && behind !== real) return { ...found, variant: 'backslash', imitates: behind };
  if (respeltHost === null || site.host.kind === 'ip') return null;

  // A reader takes the host to end at the first tab, line break, escape, invisible character or non-ASCII dot.
  const [front = '', ...rest] = respeltHost.split(/[\t\n\r%。．｡\p{Default_Ignorable_Code_Point}]/u);
  const apparent = rest.length > 0 ? siteIn(front) : real;
  if (apparent === real) return null;
  const variant = respeltHost.includes('%') ? 'escapes' : /[。．｡]/.test(respeltHost) ? 'dots' : 'hidden';
  if (apparent !== null) return { ...found, variant, imitates: apparent };
  // Escaping an international name is honest; escaping plain letters only hides them.
  return /%[2-7]/.test(respeltHost) ? { ...found, variant } : { ...found, level: 'note', variant };
}
