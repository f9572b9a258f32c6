import punycode from 'punycode/punycode.js';
import { parse } from 'tldts';
import { readIp, type IpHost } from './ip';

export interface DomainHost {
  readonly kind: 'domain';
  /** ASCII, in lower case, without a final dot. */
  readonly hostname: string;
  /** The same as `hostname` unless it holds valid punycode. */
  readonly unicode: string;
  readonly subdomain: string;
  /** The registrable domain. Null if the host is a public suffix, or one label such as `localhost`. */
  readonly domain: string | null;
  readonly suffix: string;
  /** A company runs the suffix and hands out names under it, as with `github.io`. */
  readonly privateSuffix: boolean;
  /** The suffix is on the Public Suffix List. */
  readonly listedSuffix: boolean;
}

export type Host = DomainHost | IpHost;

// By default tldts rejects hosts that browsers accept, and takes every tenant of a host for one site.
const TLDTS_OPTIONS = {
  allowPrivateDomains: true,
  validateHostname: false,
  extractHostname: false,
  detectIp: false,
};

/** The limits of DNS. A longer name parses, but never resolves. */
export const MAX_HOST_LENGTH = 253;
export const MAX_LABEL_LENGTH = 63;

/** Null for a punycode label that no registry would issue, such as one that hides plain ASCII. */
export function decodeLabel(label: string): string | null {
  if (!label.startsWith('xn--')) return label;
  if (label.length > MAX_LABEL_LENGTH) return null;
  try {
    const unicode = punycode.decode(label.slice(4));
    const survives = punycode.toASCII(unicode) === label && unicode === unicode.normalize('NFKC');
    return survives && !/[\p{Cc}\p{Cs}\p{Co}]/u.test(unicode) ? unicode : null;
  } catch {
    return null;
  }
}

export function toUnicode(hostname: string): string {
  if (!hostname.includes('xn--')) return hostname;
  return hostname
    .split('.')
    .map((label) => decodeLabel(label) ?? label)
    .join('.');
}

/** The name in a registrable domain: `example` of `example.co.uk`. */
export function firstLabel(domain: string): string {
  return domain.slice(0, domain.indexOf('.'));
}

/** `amplifyapp.com` of `eu-west-1.amplifyapp.com`. In a private suffix, that is the domain of the company that runs it. */
export function lastTwoLabels(name: string): string {
  return name.slice(name.lastIndexOf('.', name.lastIndexOf('.') - 1) + 1);
}

/** Whether a host is this domain or one of its subdomains. */
export function isAtDomain(hostname: string, domain: string): boolean {
  return hostname === domain || hostname.endsWith(`.${domain}`);
}

/** Takes a `URL.hostname`. */
export function readHost(hostname: string): Host {
  const ip = readIp(hostname);
  if (ip) return ip;
  let end = hostname.length;
  while (end > 1 && hostname[end - 1] === '.') end--;
  // The parser leaves the case of a host alone under schemes that aren't special.
  const name = hostname.slice(0, end).toLowerCase();
  const { subdomain, domain, publicSuffix, isPrivate, isIcann } = parse(name, TLDTS_OPTIONS);
  return {
    kind: 'domain',
    hostname: name,
    unicode: toUnicode(name),
    subdomain: subdomain ?? '',
    domain,
    suffix: publicSuffix ?? name,
    privateSuffix: isPrivate === true,
    listedSuffix: isPrivate === true || isIcann === true,
  };
}

/** Reads a host from text by the browser's rules, or gives null if the browser would refuse it. */
export function parseHost(text: string): Host | null {
  const url = /[/\\?#@]/.test(text) ? null : URL.parse(`http://${text}/`);
  return url && readHost(url.hostname);
}

/** The registrable domain or canonical IP; failing both, the host itself. */
export function siteOf(host: Host): string {
  return host.kind === 'ip' ? host.address : (host.domain ?? host.hostname);
}

const LOCAL_SUFFIXES = new Set(['localhost', 'local', 'internal', 'lan', 'home', 'corp', 'home.arpa']);
const RESERVED_SUFFIXES = new Set(['example', 'test', 'invalid']);

/** A name that only the local network resolves. */
export function isLocalName(host: DomainHost): boolean {
  return LOCAL_SUFFIXES.has(host.suffix) || !host.hostname.includes('.');
}

/** Whether a reader would take it for a web address, unlike `index.html` or `node.js`. */
export function looksLikeSite(host: DomainHost): boolean {
  return host.hostname.includes('.') && (host.listedSuffix || RESERVED_SUFFIXES.has(host.suffix));
}

/** A host's name and each domain above it: `a.b.example`, `b.example` and `example`. */
export function namesAbove({ hostname }: Host): string[] {
  const labels = hostname.split('.');
  return labels.map((_, at) => labels.slice(at).join('.'));
}
