import { isSharedHost } from '../knowledge/services/publishers';
import type { Site } from '../knowledge/site';
import { isWarning } from '../rules/finding';
import { wrappersAt } from '../unwrap/unwrap';
import type { IpHost } from '../url/ip';
import type { Judge } from '../verdict/judge';
import { trustEntry } from '../verdict/trust';
import { refang } from './clean';

export type Purpose = 'protected' | 'trusted' | 'paused' | 'blocked';
export type ReadSite =
  { readonly entry: string } | { readonly problem: 'not-a-site' | 'warns' | 'shared' | 'hidden' };

/** A comma or a semicolon in a URL's path is part of it, unless another name follows. */
const BETWEEN_NAMES = /[,;](?:(?=["'<([]*[\p{L}\p{N}-]+[.:])|(?<!:\/\/[^/]+\/.*[,;]))/u;

/** The names in a list as people type or paste it, without the brackets, quotes and bullets around them. */
export function namesIn(text: string): string[] {
  return refang(text)
    .split(/[\s、，]+|\]\(/)
    .flatMap((word) => word.split(BETWEEN_NAMES))
    .map((word) =>
      /^\[[\da-f:]+\]$/i.test(word) ? word : word.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}/=]+$/gu, ''),
    )
    .filter((word) => !/^\d{0,4}$/.test(word));
}

export function siteWarns(site: string, judge: Judge): boolean {
  return isWarning(judge({ href: `https://${site}/`, role: 'page' }).level);
}

/**
 * Detects a range such as `192.168.1.*` or `10.0.0.0/8`. A browser would read it as one address, perhaps outside the
 * range.
 */
function isRange(typed: string, { version }: IpHost): boolean {
  const bare = typed.replace(/^https?:\/\//i, '');
  return /^[^/]+\/\d+$/.test(typed) || (version === 4 && /^\d+(?:\.\d+){1,2}(?:\.\*|\/?$)/.test(bare));
}

/** A gateway's link that was cut off has no destination left to unwrap. */
function isAtGateway(site: Site, { pathname }: URL): boolean {
  return wrappersAt(site).some(({ kind, path }) => kind === 'gateway' && path.test(pathname));
}

/** The entry that a name or a URL stands for on a list, or why it can't go there. */
export function readSite(typed: string, purpose: Purpose, judge: Judge): ReadSite {
  const { hops, findings } = judge({
    href: typed.includes('://') ? typed : `https://${typed}`,
    role: 'page',
  });
  // Pausing applies to the page that a person is on. The other lists apply to a link's final destination.
  const { site, address } = hops.at(purpose === 'paused' ? 0 : -1) ?? {};
  if (!site || !address) return { problem: 'not-a-site' };
  const { host, id } = site;
  // A short link or a gateway's link is not the site that the person means, and doesn't tell which that is.
  if (
    purpose === 'protected' &&
    (findings.some(({ id }) => id === 'hidden-destination') || isAtGateway(site, address.url))
  )
    return { problem: 'hidden' };
  const isWhole = address.url.pathname === '/' && !address.url.search;
  if (purpose === 'trusted' && isSharedHost(site) && isWhole) return { problem: 'shared' };
  const isName =
    host.kind === 'domain' &&
    (host.domain !== null || (isSharedHost(site) && purpose !== 'protected')) &&
    /^[\w.-]{1,250}\.[a-z\d-]{2,}$/.test(id) &&
    id.length <= 253;
  const isMachine = host.kind === 'ip' ? !isRange(typed, host) : id === 'localhost';
  if (!isName && (purpose === 'protected' || !isMachine)) return { problem: 'not-a-site' };
  // A protected site is exempt from the lookalike rules, so don't let a deceptive site be protected by accident.
  // The name of a site that is protected already may be added under another suffix.
  const isDeceptive = findings.some(
    (finding) =>
      isWarning(finding.level) &&
      !(finding.id === 'brand-other-suffix' && finding.brand.startsWith(`${finding.written}.`)),
  );
  if (purpose === 'protected' && isDeceptive) return { problem: 'warns' };
  // Blocking one host of a big firm must not block all its others.
  const isOwnHost = purpose === 'blocked' && (isWhole || trustEntry(site, address.url) === id);
  if (isOwnHost) return { entry: host.kind === 'ip' ? id : host.hostname.replace(/^www\.(?=.+\.)/, '') };
  // A shared host that is named alone can be paused as a whole.
  const entry = purpose === 'protected' || isWhole ? id : trustEntry(site, address.url);
  return entry ? { entry } : { problem: 'not-a-site' };
}
