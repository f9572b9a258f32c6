import { reveal } from '../url/characters';
import type { Finding, Verdict } from './verdict';

/** Looks a sentence up in the locale file, and fills in its values. */
export type Translate = (key: string, values?: Readonly<Record<string, string | number>>) => string;

export interface Sentences {
  /** Where the link goes, and what it passes for. */
  readonly headline: string;
  /** What gives it away. */
  readonly detail: string;
}

/** A longer value is padding, and a sentence has no room for it. */
const LONGEST_VALUE = 120;
/** The locale file spells out this many ordinals. */
const LAST_ORDINAL = 12;

/** Shortens from the left, since a host's meaning is at its right end. */
export function shown(value: string): string {
  return reveal(value.length > LONGEST_VALUE ? `…${value.slice(-LONGEST_VALUE)}` : value);
}

export function sentencesFor(finding: Finding, translate: Translate, isPage = false): Sentences {
  const values: Record<string, string> = { site: shown(finding.site?.id ?? '') };
  for (const [name, value] of Object.entries(finding)) {
    if (name === 'script' || name === 'otherScript') values[name] = translate(`script.${String(value)}`);
    else if (typeof value === 'string') values[name] = shown(value);
  }
  // A brand whose real site we have no evidence of goes by its name.
  if (values.brand) values.imitates ??= values.brand;
  if ('position' in finding) {
    const { position } = finding;
    values.ordinal = translate(position > LAST_ORDINAL ? 'ordinal.later' : `ordinal.n${position}`, {
      position,
    });
  }
  const mood = finding.carriedIn
    ? 'carried'
    : isPage
      ? 'page'
      : finding.id.startsWith('password-form')
        ? 'form'
        : 'link';
  const headline = values.site
    ? `${mood}.${values.imitates ? 'instead' : 'plain'}`
    : `nowhere.${values.imitates ? 'instead' : 'plain'}`;
  return {
    headline: translate(`headline.${headline}`, values),
    detail: translate(`finding.${finding.id}.${finding.variant ?? 'default'}`, values),
  };
}

/** Names the wrappers on a link's way. Empty if it has none. */
export function viaFor(hops: Verdict['hops'], translate: Translate): string {
  const wrappers = hops.flatMap(({ wrapper }) => wrapper?.name ?? []).join(' › ');
  return wrappers && translate('card.via', { wrappers });
}
