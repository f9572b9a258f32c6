import * as v from 'valibot';
import { listedAs } from '../knowledge/site';
import { parseHost, siteOf } from '../url/host';
import { LONGEST_TRUSTED, trustEntry } from '../verdict/trust';
import type { Verdict } from '../verdict/verdict';

const SETTINGS_VERSION = 1;
/** Keeps the worker's start and the options page quick. */
export const MOST_SITES = 5000;

export const SITE_LISTS = [
  'protectedSites',
  'trustedSites',
  'trustedLinks',
  'pausedSites',
  'pausedLinks',
] as const;
export type SiteList = (typeof SITE_LISTS)[number];

function isSite(text: string): boolean {
  const host = parseHost(text.includes(':') ? `[${text}]` : text);
  return host !== null && text === (host.kind === 'ip' ? host.address : host.hostname);
}

const site = v.pipe(v.string(), v.maxLength(253), v.check(isSite));
const sites = v.pipe(v.array(site), v.maxLength(MOST_SITES));
/** One tenant or one link on a shared host, without its scheme. */
const link = v.pipe(v.string(), v.maxLength(LONGEST_TRUSTED), v.regex(/^[^/\s]+\/\S*$/));
const links = v.pipe(v.array(link), v.maxLength(MOST_SITES));

const preferences = {
  hoverCard: v.picklist(['warnings', 'all', 'never']),
  /** A wrapped link says in one line where it ends. */
  showsEnd: v.boolean(),
  clickGuard: v.boolean(),
  /** The click guard asks about cautions as well as dangers. */
  guardCautions: v.boolean(),
  learnFromHistory: v.boolean(),
  /** The inspector's offer to complete addresses from history has been answered. */
  historyOffered: v.boolean(),
};

const SettingsSchema = v.object({
  version: v.literal(SETTINGS_VERSION),
  protectedSites: sites,
  trustedSites: sites,
  pausedSites: sites,
  ...preferences,
  // Version 1 doesn't require these, so a file without them is still valid.
  trustedLinks: v.optional(links, []),
  pausedLinks: v.optional(links, []),
  showsEnd: v.optional(preferences.showsEnd, true),
  guardCautions: v.optional(preferences.guardCautions, false),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  version: SETTINGS_VERSION,
  protectedSites: [],
  trustedSites: [],
  trustedLinks: [],
  pausedSites: [],
  pausedLinks: [],
  hoverCard: 'warnings',
  showsEnd: true,
  clickGuard: true,
  guardCautions: false,
  learnFromHistory: false,
  historyOffered: false,
};

const edit = v.picklist(['add', 'remove']);

/** Pages send what changed, not the whole, so that two that save at once don't overwrite each other. */
export const ChangeSchema = v.variant('kind', [
  v.object({ kind: edit, list: v.picklist(['protectedSites', 'trustedSites', 'pausedSites']), sites }),
  v.object({ kind: edit, list: v.picklist(['trustedLinks', 'pausedLinks']), sites: links }),
  v.object({ kind: v.literal('set'), preferences: v.partial(v.object(preferences)) }),
  v.object({ kind: v.literal('import'), settings: SettingsSchema }),
]);

export type Change = v.InferOutput<typeof ChangeSchema>;

function union(one: readonly string[], other: readonly string[]): string[] {
  return [...new Set([...one, ...other])].sort();
}

/** Null if a list would grow past its limit. An import adds to the lists, so it never takes a site away. */
export function applyChange(settings: Settings, change: Change): Settings | null {
  let next: Settings;
  if (change.kind === 'set') next = { ...settings, ...change.preferences };
  else if (change.kind === 'import') {
    next = { ...change.settings, historyOffered: settings.historyOffered };
    for (const list of SITE_LISTS) next[list] = union(settings[list], change.settings[list]);
  } else {
    const { kind, list, sites } = change;
    next = {
      ...settings,
      [list]:
        kind === 'add'
          ? union(settings[list], sites)
          : settings[list].filter((kept) => !sites.includes(kept)),
    };
  }
  return SITE_LISTS.some((list) => next[list].length > MOST_SITES) ? null : next;
}

/**
 * Whether a newer version of Whereto stored these settings. The parts that can be read apply, but saving would lose the
 * rest.
 */
export function isNewer(stored: unknown): boolean {
  return v.is(v.object({ version: v.pipe(v.number(), v.gtValue(SETTINGS_VERSION)) }), stored);
}

/** Reads what was stored. Whatever is damaged falls back to its default, and the rest is kept. */
export function readStored(stored: unknown): Settings {
  const record = v.is(v.record(v.string(), v.unknown()), stored) ? stored : {};
  const fields = Object.entries(SettingsSchema.entries).flatMap(([key, schema]) => {
    const value = record[key];
    const kept: unknown = Array.isArray(value)
      ? value.filter((item) => v.is(key.endsWith('Links') ? link : site, item))
      : value;
    return kept !== undefined && v.is(schema, kept) ? [[key, kept] as const] : [];
  });
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(fields) };
}

export type Import =
  | { readonly settings: Settings }
  | {
      readonly problem: 'not-json' | 'not-settings' | 'newer' | 'missing' | 'bad-value';
      readonly field?: string;
      readonly value?: string;
    };

/** Reads an exported file. It is taken whole or not at all. */
export function readImport(text: string): Import {
  let data: unknown;
  try {
    data = JSON.parse(text.trim());
  } catch {
    return { problem: 'not-json' };
  }
  if (!v.is(v.object({ version: v.number() }), data)) return { problem: 'not-settings' };
  if (data.version > SETTINGS_VERSION) return { problem: 'newer', value: String(data.version) };
  const result = v.safeParse(SettingsSchema, data);
  if (result.success) return { settings: result.output };
  const [issue] = result.issues;
  const field = String(issue.path?.[0].key);
  return issue.input === undefined
    ? { problem: 'missing', field }
    : { problem: 'bad-value', field, value: issue.received.slice(0, 80) };
}

export function pausesIn({ pausedSites, pausedLinks }: Settings): string[] {
  return [...pausedSites, ...pausedLinks];
}

/** The entry that pauses Whereto on a page. It is about the page's own host, not where its address may forward to. */
export function pausedAs({ hops: [first] }: Verdict, pauses: readonly string[]): string | undefined {
  const site = first?.site;
  if (!site || pauses.length === 0) return undefined;
  const own = trustEntry(site, first.address.url);
  if (own && pauses.includes(own)) return own;
  // If newer tables split a site into tenants, a pause on the whole site still applies. Trust doesn't carry over in
  // this way, since it would then cover unrelated tenants.
  const whole = site.standing === 'shared' ? undefined : pauses.find((entry) => entry === siteOf(site.host));
  return listedAs(site, new Set(pauses)) ?? whole;
}
