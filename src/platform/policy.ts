import * as v from 'valibot';
import { namesIn, readSite, type Purpose } from '../input/sites';
import type { Tables } from '../knowledge/tables';
import { maskSecrets } from '../unwrap/secrets';
import { createJudge, type Judge } from '../verdict/judge';
import { forDisplay, type Translate } from '../verdict/sentences';
import { MOST_SITES } from './settings';

/** A value that is left out of the policy. The locale file has a sentence for each kind. */
export interface PolicyProblem {
  readonly kind:
    | `not-${'boolean' | 'strictness' | 'email' | 'name' | 'list' | 'a-site'}`
    | 'unknown'
    | 'too-many'
    | 'warns'
    | 'shared'
    | 'hidden'
    | 'guard-needed';
  readonly key: string;
  readonly value?: unknown;
}

export function sentenceOnProblem({ kind, key, value = '' }: PolicyProblem, translate: Translate): string {
  return translate(`policy.problem.${kind}`, {
    key: forDisplay(key),
    value: forDisplay(maskSecrets(JSON.stringify(value))),
    count: MOST_SITES,
  });
}

/** What an administrator has set. `assets/public/policy-schema.json` tells Chrome the same names. */
export interface Policy {
  readonly organization: string;
  readonly protectedSites: readonly string[];
  readonly trustedSites: readonly string[];
  readonly blockedSites: readonly string[];
  /** The mildest level that the guard asks about. Null leaves the choice to the person. */
  readonly clickGuard: 'off' | 'danger' | 'caution' | null;
  readonly allowTrust: boolean;
  readonly allowPause: boolean;
  readonly allowOpenAnyway: boolean;
  readonly skipWelcomePage: boolean;
  readonly reportAddress: string;
}

export interface ReadPolicy extends Policy {
  /** The administrator has set at least one key, valid or not. */
  readonly isSet: boolean;
  readonly problems: readonly PolicyProblem[];
}

export const NO_POLICY: Policy = {
  organization: '',
  protectedSites: [],
  trustedSites: [],
  blockedSites: [],
  clickGuard: null,
  allowTrust: true,
  allowPause: true,
  allowOpenAnyway: true,
  skipWelcomePage: false,
  reportAddress: '',
};

/** The organisation's name has to fit beside each locked setting. */
const LONGEST_NAME = 100;

const trimmed = v.pipe(v.string(), v.trim());
const SCHEMAS = {
  // Firefox passes on the Windows registry's 0 and 1 as they are.
  boolean: v.pipe(
    v.union([v.boolean(), v.picklist([0, 1])]),
    v.transform((value) => Boolean(value)),
  ),
  strictness: v.pipe(trimmed, v.toLowerCase(), v.picklist(['off', 'danger', 'caution'])),
  email: v.pipe(
    trimmed,
    v.transform((text) => text.replace(/^mailto:/i, '')),
    v.union([v.literal(''), v.pipe(v.string(), v.maxLength(254), v.rfcEmail(), v.regex(/@.+\./))]),
  ),
  name: v.pipe(trimmed, v.maxLength(LONGEST_NAME)),
  list: v.array(v.unknown()),
};
type Kind = keyof typeof SCHEMAS;

/** Each customer of `sharepoint.com` is a site of its own, so trusting that name would cover none of them. */
function hasTenants(entry: string, judge: Judge): boolean {
  const tenant = `tenant.${entry}`;
  const { site } = judge({ href: `https://${tenant}/` });
  return site?.id === tenant && site.standing !== 'local';
}

/** Reads `storage.managed`. Each bad value is left out and named, and the rest applies. */
export function readPolicy(managed: Readonly<Record<string, unknown>>, tables: Tables | null): ReadPolicy {
  const problems: PolicyProblem[] = Object.keys(managed).flatMap((key) =>
    Object.hasOwn(NO_POLICY, key) ? [] : { kind: 'unknown', key },
  );

  function read<Wanted extends Kind>(
    key: keyof Policy,
    kind: Wanted,
  ): v.InferOutput<(typeof SCHEMAS)[Wanted]> | undefined {
    if (managed[key] === undefined) return undefined;
    const result = v.safeParse(SCHEMAS[kind], managed[key]);
    if (result.success) return result.output;
    problems.push({ kind: `not-${kind}`, key, value: managed[key] });
    return undefined;
  }

  /** Reads each entry in the same way as a site that a person types into the settings. */
  function readSites(purpose: Exclude<Purpose, 'paused'>, trustedSites: readonly string[] = []): string[] {
    const key = `${purpose}Sites` as const;
    const items = read(key, 'list') ?? [];
    if (items.length === 0) return [];
    const judge = createJudge(tables, { trustedSites });
    const entries = new Set<string>();
    for (const item of items) {
      const names = typeof item === 'string' ? namesIn(item) : [];
      if (names.length === 0 && String(item).trim() !== '')
        problems.push({ kind: 'not-a-site', key, value: item });
      for (const name of names) {
        if (entries.size === MOST_SITES) {
          problems.push({ kind: 'too-many', key });
          return [...entries];
        }
        const site = readSite(name, purpose, judge);
        if ('problem' in site) problems.push({ kind: site.problem, key, value: name });
        else if (purpose === 'trusted' && hasTenants(site.entry, judge))
          problems.push({ kind: 'shared', key, value: name });
        else entries.add(site.entry);
      }
    }
    return [...entries];
  }

  const flag = (key: `allow${'Trust' | 'Pause' | 'OpenAnyway'}` | 'skipWelcomePage'): boolean =>
    read(key, 'boolean') ?? NO_POLICY[key];
  const trustedSites = readSites('trusted');
  const allowOpenAnyway = flag('allowOpenAnyway');
  const clickGuard = read('clickGuard', 'strictness') ?? null;
  const lacksGuard = clickGuard === 'off' && !allowOpenAnyway;
  if (lacksGuard) problems.push({ kind: 'guard-needed', key: 'clickGuard' });
  return {
    organization: read('organization', 'name') ?? '',
    protectedSites: readSites('protected', trustedSites),
    trustedSites,
    blockedSites: readSites('blocked'),
    clickGuard: lacksGuard ? null : clickGuard,
    allowTrust: flag('allowTrust'),
    allowPause: flag('allowPause'),
    allowOpenAnyway,
    skipWelcomePage: flag('skipWelcomePage'),
    reportAddress: read('reportAddress', 'email') ?? '',
    isSet: Object.keys(managed).length > 0,
    problems,
  };
}
