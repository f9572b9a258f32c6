import { t, translate } from '../platform/i18n';
import type { Warning } from '../platform/messages';
import type { Policy } from '../platform/policy';
import type { Profile } from '../platform/profile';
import type { Card } from '../platform/requests';
import { isWarning } from '../rules/finding';
import { maskSecrets } from '../unwrap/secrets';
import { readScheme, schemeOf } from '../url/scheme';
import type { Judge } from '../verdict/judge';
import { sentencesFor, forDisplay, hidesItsEnd, viaFor, whoseSite } from '../verdict/sentences';
import { isUnchecked, type Verdict } from '../verdict/verdict';

export function wordCard(verdict: Verdict, isPage: boolean | 'frame', policy: Policy): Card {
  const {
    level,
    findings: [worst],
    site,
    hops,
    address,
  } = verdict;
  const hostname = site?.host.kind === 'domain' ? site.host.hostname : '';
  const shared = {
    level,
    site: forDisplay(site?.id ?? ''),
    subdomain: forDisplay(hostname.slice(0, Math.max(0, hostname.length - (site?.id.length ?? 0)))),
    via: viaFor(hops, translate),
    realSite: worst?.realSite ?? '',
    mayOpen: policy.allowOpenAnyway,
    mayTrust: policy.allowTrust && worst?.trust !== undefined,
    mayReport: policy.reportAddress !== '',
  };
  // Of the notes, the one that the link's end is hidden matters most.
  const hiding = isWarning(level) ? undefined : verdict.findings.find(hidesItsEnd);
  const told = hiding ?? worst;
  const sentences = told && sentencesFor(told, translate, isPage);
  if (sentences && isWarning(level)) return { ...shared, ...sentences };
  const [silenced] = verdict.silenced;
  if (silenced) {
    const { headline, detail } = sentencesFor(silenced, translate, isPage);
    return { ...shared, headline, detail: t(`trust.would-say.${silenced.by}`, { detail }), advice: '' };
  }
  const scheme = address.url && forDisplay(schemeOf(address.url));
  const headline = site
    ? t(hiding ? 'headline.through' : 'headline.plain', { site: shared.site })
    : scheme
      ? t('card.scheme', { scheme })
      : t('level.invalid');
  const last = hops.at(-1);
  const whose = last && !isUnchecked(verdict) ? whoseSite(last, translate) : '';
  const detail = !site && scheme ? t(`scheme.${readScheme(scheme).name}`) : whose;
  return { ...shared, headline, detail, advice: sentences?.detail ?? t('card.nothing') };
}

/** Enough of a path to tell one page from another. */
const LONGEST_PATH = 160;

/** The card that a person has asked for, which also has the destination's path. */
export function cardWithPath(verdict: Verdict, policy: Policy): Card {
  const url = verdict.hops.at(-1)?.address.url;
  const rest = url && maskSecrets(url.href).replace(url.host ? /^.*?\/\/[^/?#]*/ : /^[^:]*:/, '');
  const path = rest && rest.length > LONGEST_PATH ? `${rest.slice(0, LONGEST_PATH)}…` : rest;
  return { ...wordCard(verdict, false, policy), path: path === '/' ? undefined : path };
}

/** The one line for a wrapped link, whose real end the browser's status bar hides. Null for any other link. */
export function lineCard(verdict: Verdict, policy: Policy): Card | null {
  if (verdict.hops.length < 2 || !verdict.site) return null;
  const card = wordCard({ ...verdict, silenced: [] }, false, policy);
  return { ...card, detail: '', advice: '', isLine: true };
}

/**
 * Makes a warning from the card that `cardBy` gives. If the card depends on the person's protected or learnt sites, the
 * warning also carries the card that anyone else would get.
 */
export function warningBy(
  { judge, impersonal }: Profile,
  cardBy: (judge: Judge) => Card | null,
): Warning | null {
  const card = cardBy(judge);
  if (!card) return null;
  const forAnyone = impersonal ? cardBy(impersonal) : card;
  const isPublic = forAnyone === card || JSON.stringify(forAnyone) === JSON.stringify(card);
  return isPublic ? { kind: 'public', card } : { kind: 'personal', card, forAnyone };
}
