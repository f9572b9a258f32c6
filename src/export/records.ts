import type { Link } from '../rules/evidence';
import type { Level } from '../rules/finding';
import { dropPasswords } from '../unwrap/secrets';
import { readAddress } from '../url/address';
import { siteOf } from '../url/host';
import type { Setting } from '../url/parts';
import { sentencesFor, type Translate } from '../verdict/sentences';
import type { Verdict } from '../verdict/verdict';
import { redactEmails } from './emails';

export interface Judged {
  readonly link: Link;
  readonly verdict: Verdict;
}

/** What every export says of one link. */
export interface ExportRecord {
  readonly level: Level;
  readonly site: string | null;
  readonly href: string;
  readonly url: string | null;
  readonly text: string;
  readonly hops: readonly string[];
  readonly findings: readonly { readonly id: string; readonly level: Level; readonly message: string }[];
}

export function toRecord({ link, verdict }: Judged, translate: Translate, keepEmails: boolean): ExportRecord {
  const safe = (text: string, setting: Setting = null): string => {
    const withoutPasswords = dropPasswords(text, setting);
    return keepEmails ? withoutPasswords : redactEmails(withoutPasswords, setting);
  };
  const text = link.text ?? '';
  const { level, site, address, hops, findings } = verdict;
  return {
    level,
    site: site && siteOf(site.host),
    href: safe(link.href, address.setting),
    url: address.url && safe(address.url.href),
    // Text often repeats the link, password and all.
    text: safe(dropPasswords(text, readAddress(text).setting), text === link.href ? address.setting : null),
    hops: hops.slice(1).map((hop) => safe(hop.address.url.href)),
    findings: findings.map((finding) => {
      const { headline, detail } = sentencesFor(finding, translate);
      return {
        id: finding.id,
        level: finding.level,
        message: safe(finding.level === 'note' ? detail : `${headline}. ${detail}`),
      };
    }),
  };
}
