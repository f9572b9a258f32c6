import { isUserContent } from '../knowledge/services/publishers';
import type { Hop } from '../unwrap/hop';
import { reveal } from '../url/characters';
import type { Finding, Verdict } from './verdict';

/** Looks a sentence up in the locale file, and fills in its values. */
export type Translate = (key: string, values?: Readonly<Record<string, string | number>>) => string;

export interface Sentences {
  /** Says what the link imitates, by the name that people know, and how sure Whereto is. */
  readonly headline: string;
  /** Where it goes, and what gives it away. */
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

/** Formats a list in the reader's language. */
export function listOf(items: readonly string[], translate: Translate): string {
  return new Intl.ListFormat(translate('language'), { style: 'narrow' }).format(items);
}

export function quoted(text: string, translate: Translate): string {
  return translate('punctuation.quoted', { text });
}

/** What a warning is about. */
type Subject = 'link' | 'carried' | 'page' | 'frame' | 'form' | 'mail' | 'sender';

/** Whether the address is that of the tab's own page, or of a frame in it. */
type IsPage = boolean | 'frame';

function subjectOf(finding: Finding, isPage: IsPage): Subject {
  const { id, variant, carriedIn, isRecipient, isSender, hop } = finding;
  if (isSender) return 'sender';
  if (isRecipient || 'recipient' in finding) return 'mail';
  if (carriedIn || variant === 'forwards') return 'carried';
  // A redirector's page is not the site that it leads to.
  if (isPage && hop === 0) return isPage === 'frame' ? isPage : 'page';
  return id.startsWith('password-form') ? 'form' : 'link';
}

/** Whether a finding says that Whereto can't tell where the link ends. */
export function hidesItsEnd({ id, variant }: Finding): boolean {
  return (
    id === 'hidden-destination' ||
    id === 'text-on-shortener' ||
    (id === 'brand-in-text' && variant === 'hidden')
  );
}

function headlineOf(finding: Finding, subject: Subject, name: string | undefined): string {
  const { id, variant, level, site } = finding;
  if (level === 'note') return hidesItsEnd(finding) ? 'through' : site ? 'plain' : 'nowhere';
  if (id === 'consent-request') return variant === 'unnamed' ? 'unnamed-app' : 'consent';
  if (id === 'blocked-site') return 'blocked';
  if (id === 'disguised-file') return 'file';
  if (id === 'program-download' || id === 'password-form-in-file') return 'attachment';
  if (id === 'forged-sender') return 'doubt';
  if (id === 'password-form-unencrypted') return 'unencrypted';
  if (!name) return subject === 'carried' || subject === 'form' ? 'link' : subject;
  // A link whose end is hidden may yet lead to the real site.
  if (hidesItsEnd(finding) || site?.forwarder) return 'unsure';
  if (subject === 'carried') return 'doubt';
  // Only a danger is certain. Whereto doesn't know all of a brand's addresses, and any other site may forward.
  if (level === 'danger') return 'instead';
  return id !== 'text-mismatch' && ('brand' in finding || finding.knownAs) ? 'resembles' : 'unsure';
}

/** Findings whose danger is not that of a false sign-in page. */
const OWN_ADVICE: Partial<Record<Finding['id'], string>> = {
  'blocked-site': 'blocked',
  'disguised-file': 'file',
  'file-like-host': 'file',
  'file-to-app': 'file',
  'program-download': 'file',
  'password-form-in-file': 'file',
  'device-code': 'device-code',
  'consent-request': 'consent',
  'password-form-unencrypted': 'password',
  'recovery-phrase': 'phrase',
};

function adviceOn(finding: Finding, subject: Subject): string {
  if (subject === 'mail' || subject === 'sender') return subject;
  return (
    OWN_ADVICE[finding.id] ?? (finding.realSite ? 'real-site' : 'brand' in finding ? 'brand' : 'default')
  );
}

export function sentencesFor(finding: Finding, translate: Translate, isPage: IsPage = false): Sentences {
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
  const subject = subjectOf(finding, isPage);
  // The sentences are about where the person would end up, which for these is not the link's own site.
  const site = (subject === 'link' ? undefined : (values.recipient ?? values.target)) ?? values.site ?? '';
  const name = values.brand ?? values.knownAs ?? values.imitates;
  const headline = translate(`headline.${headlineOf(finding, subject, name)}`, {
    ...values,
    site,
    name: name ?? '',
  });
  const reasons = 'reasons' in finding ? finding.reasons.map((reason) => `reason.${reason}`) : [];
  const detail = [`finding.${finding.id}.${finding.variant ?? 'default'}`, ...reasons]
    .map((key) => translate(key, { ...values, site }))
    .reduce((first, second) => translate('punctuation.sentences', { first, second }));
  if (finding.level === 'note') return { headline, detail, advice: '' };
  return {
    headline,
    detail:
      detail.includes(site) && subject !== 'frame'
        ? detail
        : translate('punctuation.sentences', {
            first: translate(`where.${subject}`, { site }),
            second: detail,
          }),
    advice: translate(`advice.${adviceOn(finding, subject)}`, values),
  };
}

/** What is wrong, for a place that has one line. A note needs no headline. */
export function lineFor(finding: Finding, translate: Translate, isPage = false): string {
  const { headline, detail } = sentencesFor(finding, translate, isPage);
  return finding.level === 'note'
    ? detail
    : translate('punctuation.sentences', { first: headline, second: detail });
}

/** Names the wrappers on a link's way. Empty if it has none. */
export function viaFor(hops: Verdict['hops'], translate: Translate): string {
  const wrappers = hops.flatMap(({ wrapper }) => wrapper?.name ?? []).join(' › ');
  return wrappers && translate('card.via', { wrappers });
}

/** Says whose site an address is on. Being established doesn't make a site safe, so that is never said. */
export function whoseSite({ site, address: { url } }: Hop, translate: Translate): string {
  if (site?.host.kind !== 'domain' || site.forwarder || site.standing === 'local') return '';
  const { id, brand, standing, service } = site;
  if (isUserContent(site, url) || (service.userPages && url.pathname !== '/'))
    return translate('standing.shared');
  const values = { brand: brand?.name ?? '', service: forDisplay(id.slice(id.indexOf('.') + 1)) };
  return translate(`standing.${brand?.sector === 'personal' ? 'personal' : standing}`, values);
}
