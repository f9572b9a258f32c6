import { isLocalName, looksLikeSite, parseHost, readHost, type Host } from './host';
import { partText, splitUrl, type ParseContext } from './parts';
import { isSpecial, schemeOf } from './scheme';

export type InvalidReason =
  'empty' | 'no-base' | 'opaque-base' | 'no-host' | 'bad-host' | 'bad-port' | 'bad-ip';

/** A URL as it is written, with what the browser parses it to or why it refuses it. */
export type Address = { readonly written: string; readonly context: ParseContext } & (
  { readonly url: URL } | { readonly url: null; readonly reason: InvalidReason }
);

export type ValidAddress = Address & { readonly url: URL };

/** Whether an address bar would open the text as a host, as it does `example.com/a` and `localhost:3000`. */
function startsWithHost(text: string): boolean {
  const trimmed = text.trim();
  const [, scheme, port] = /^([a-z][a-z\d+.-]*):(\d{1,5}(?:[/?#]|$))?/i.exec(trimmed) ?? [];
  if (/^[./\\?#]/.test(trimmed)) return false;
  if (scheme !== undefined) {
    if (/^(?:tel|sms|fax|mailto|urn|xmpp|sips?|data|javascript|view-source)$/i.test(scheme)) return false;
    const isUserinfo = /^[^:]*:[^/\\?#]*@/.test(trimmed);
    if (isSpecial(scheme.toLowerCase()) || (!port && !isUserinfo)) return false;
  }
  const written = partText(trimmed, splitUrl(trimmed, 'address-bar'), 'host') ?? '';
  const host = parseHost(written);
  // Some parsers refuse broken punycode, but it is still meant as a host.
  if (!host) return /(?:^|\.)xn--/i.test(written);
  if (host.kind === 'ip') return !/^\d{1,7}(?:\.\d+)?$/.test(written);
  return (
    looksLikeSite(host) || port !== undefined || (isLocalName(host) && /\.|^localhost$/.test(host.hostname))
  );
}

function whyInvalid(written: string, context: ParseContext): InvalidReason {
  const parts = splitUrl(written, context);
  const host = partText(written, parts, 'host');
  if (host !== undefined) {
    const port = partText(written, parts, 'port') ?? '';
    if (!/^\d*$/.test(port) || Number(port) > 65535) return 'bad-port';
    return /^\[|(?:^|\.)\d+\.?$/.test(host) ? 'bad-ip' : 'bad-host';
  }
  if (parts.some(({ kind }) => kind === 'scheme') || /^\s*[/\\]{2}/.test(written)) return 'no-host';
  if (context) return 'opaque-base';
  return written.trim() ? 'no-base' : 'empty';
}

/** Resolves text against a base, or without one as an address bar would. */
export function readAddress(written: string, base: URL | null = null): Address {
  const isAbsolute = /^https?:\/\//.test(written);
  const context: ParseContext = base
    ? { baseScheme: schemeOf(base) }
    : !isAbsolute && startsWithHost(written)
      ? 'address-bar'
      : null;
  let url: URL | null;
  if (context === 'address-bar') url = URL.parse(`https://${written.trim()}`);
  // An absolute URL doesn't depend on the base, and parsing that too would double the cost.
  else if (!base || isAbsolute) url = URL.parse(written);
  else url = URL.parse(written, base.href);
  if (url) return { written, context, url };
  const lacksScheme = !base && /^\s*\/\/[^/]/.test(written);
  return { written, context, url, reason: lacksScheme ? 'no-base' : whyInvalid(written, context) };
}

/** The host name that a URL is served from. For `blob:` that is the origin inside it. */
export function hostnameOf(url: URL): string {
  return url.hostname || (url.protocol === 'blob:' ? (URL.parse(url.pathname)?.hostname ?? '') : '');
}

export function hostOf(url: URL): Host | null {
  const hostname = hostnameOf(url);
  return hostname ? readHost(hostname) : null;
}

/** The page that a URL loads. Browsers leave userinfo out of some of their reports, so it is ignored. */
export function pageLoadedBy({ protocol, host, pathname, search }: URL): string {
  return `${protocol}//${host}${pathname}${search}`;
}
