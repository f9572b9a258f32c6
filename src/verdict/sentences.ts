import { isUserContent } from '../knowledge/services/publishers';
import { reveal } from '../url/characters';
import { statusOf, type Finding, type Verdict } from './verdict';

/** Looks a sentence up in the locale file, and fills in its values. */
export type Translate = (key: string, values?: Readonly<Record<string, string | number>>) => string;

export interface Sentences {
  /** Where the link goes, and what it passes for. */
  readonly headline: string;
  /** What gives it away. */
  readonly detail: string;
  /** What to do about it. Empty for a note. */
  readonly advice: string;
}

/** A longer value is padding, and a sentence has no room for it. */
const LONGEST_VALUE = 120;

/** Shortens from the left, since a host's meaning is at its right end. */
export function forDisplay(value: string): string {
  return reveal(value.length > LONGEST_VALUE ? `…${value.slice(-LONGEST_VALUE)}` : value);
}

/** Sets items side by side as the reader's language does. */
export function listOf(items: readonly string[], translate: Translate): string {
  return new Intl.ListFormat(translate('language'), { style: 'narrow' }).format(items);
}

export function quoted(text: string, translate: Translate): string {
  return translate('punctuation.quoted', { text });
}

type HeadlineKind = 'link' | 'carried' | 'page' | 'form' | 'mail' | 'file' | 'consent' | 'unnamed-app';

function headlineKindOf(
  { id, variant, carriedIn, isRecipient, hop }: Finding,
  isPage: boolean,
): HeadlineKind {
  if (isRecipient || id === 'mail-mismatch') return 'mail';
  if (carriedIn || variant === 'forwards') return 'carried';
  if (id === 'consent-request') return variant === 'unnamed' ? 'unnamed-app' : 'consent';
  if (id === 'disguised-file') return 'file';
  // A redirector's page is not the site that it leads to.
  return isPage && hop === 0 ? 'page' : id.startsWith('password-form') ? 'form' : 'link';
}

/** Findings whose danger is not that of a false sign-in page. */
const OWN_ADVICE: Partial<Record<Finding['id'], string>> = {
  'disguised-file': 'file',
  'file-like-host': 'file',
  'file-to-app': 'file',
  'consent-request': 'consent',
  'password-form-unencrypted': 'password',
};

function adviceOn(finding: Finding, kind: HeadlineKind): string {
  if (kind === 'mail') return kind;
  return (
    OWN_ADVICE[finding.id] ?? (finding.realSite ? 'real-site' : 'brand' in finding ? 'brand' : 'default')
  );
}

export function sentencesFor(finding: Finding, translate: Translate, isPage = false): Sentences {
  const values: Record<string, string> = { site: forDisplay(finding.site?.id ?? '') };
  for (const [name, value] of Object.entries(finding)) {
    if (name === 'script' || name === 'otherScript') values[name] = translate(`script.${String(value)}`);
    else if (typeof value === 'string' || typeof value === 'number') values[name] = forDisplay(String(value));
  }
  // A brand whose real site we have no evidence of goes by its name.
  if (values.brand) values.imitates ??= values.brand;
  if ('signs' in finding)
    values.signs = listOf(
      finding.signs.map((sign) => quoted(forDisplay(sign), translate)),
      translate,
    );
  const kind = headlineKindOf(finding, isPage);
  // A headline is about where the person would end up, which for these is not the link's own site.
  values.site = (kind === 'link' ? undefined : (values.recipient ?? values.target)) ?? values.site ?? '';
  const headline = `${values.site ? kind : 'nowhere'}.${values.imitates ? 'instead' : 'plain'}`;
  return {
    headline: translate(`headline.${headline}`, values),
    detail: translate(`finding.${finding.id}.${finding.variant ?? 'default'}`, values),
    advice: finding.level === 'note' ? '' : translate(`advice.${adviceOn(finding, kind)}`, values),
  };
}

/** What is wrong, for a place that has one line. A note needs no headline. */
export function lineFor(finding: Finding, translate: Translate, isPage = false): string {
  const { headline, detail } = sentencesFor(finding, translate, isPage);
  return finding.level === 'note' ? detail : translate('punctuation.warning', { headline, detail });
}

/** Names the wrappers on a link's way. Empty if it has none. */
export function viaFor(hops: Verdict['hops'], translate: Translate): string {
  const wrappers = hops.flatMap(({ wrapper }) => wrapper?.name ?? []).join(' › ');
  return wrappers && translate('card.via', { wrappers });
}

/** Says whose site a link ends at, or that nobody answers for it. Empty for an established site, since that is no praise. */
export function whoseSite(verdict: Verdict, translate: Translate): string {
  const last = verdict.hops.at(-1);
  if (last?.site?.host.kind !== 'domain' || statusOf(verdict) === 'unchecked') return '';
  const { id, brand, standing, forwarder } = last.site;
  if (isUserContent(last.site, last.address.url)) return translate('standing.shared');
  if (forwarder || standing === 'established' || standing === 'local') return '';
  const values = { brand: brand?.name ?? '', service: forDisplay(id.slice(id.indexOf('.') + 1)) };
  return translate(`standing.${brand?.sector === 'personal' ? 'personal' : standing}`, values);
}
