export interface Scheme {
  /** Null where the scheme doesn't say, or nothing is sent. */
  readonly encrypted: boolean | null;
  readonly defaultPort: number | null;
  /** A URL says where something is; a URN only gives it a name. */
  readonly role: 'locates' | 'names';
}

const network = (encrypted: boolean, defaultPort: number): Scheme => ({
  encrypted,
  defaultPort,
  role: 'locates',
});
const LOCATOR: Scheme = { encrypted: null, defaultPort: null, role: 'locates' };
const NAME: Scheme = { ...LOCATOR, role: 'names' };

const SCHEMES = {
  https: network(true, 443),
  http: network(false, 80),
  wss: network(true, 443),
  ws: network(false, 80),
  ftp: network(false, 21),
  ftps: network(true, 990),
  sftp: network(true, 22),
  ssh: network(true, 22),
  telnet: network(false, 23),
  file: LOCATOR,
  blob: LOCATOR,
  data: LOCATOR,
  javascript: LOCATOR,
  mailto: LOCATOR,
  tel: LOCATOR,
  sms: LOCATOR,
  about: LOCATOR,
  chrome: LOCATOR,
  urn: NAME,
  magnet: NAME,
  other: LOCATOR,
} satisfies Record<string, Scheme>;

export type SchemeName = keyof typeof SCHEMES;

export function readScheme(written: string): Scheme & { readonly name: SchemeName } {
  const lower = written.toLowerCase();
  const name = Object.hasOwn(SCHEMES, lower) ? (lower as SchemeName) : 'other';
  return { name, ...SCHEMES[name] };
}

const SPECIAL = new Set(['http', 'https', 'ws', 'wss', 'ftp', 'file']);

/** The URL Standard's special schemes, in which a backslash is a slash and the host is a domain. */
export function isSpecial(scheme: string): boolean {
  return SPECIAL.has(scheme);
}

export function schemeOf(url: URL): string {
  return url.protocol.slice(0, -1);
}

/** Its path and query go to a web server, and its fragment stays with the page. */
export function isWeb(scheme: string): boolean {
  return /^(?:http|ws)s?$/i.test(scheme);
}
