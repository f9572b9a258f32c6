import { t, translate } from '../platform/i18n';
import type { Warning } from '../platform/messages';
import type { Policy } from '../platform/policy';
import type { Profile } from '../platform/profile';
import type { Card } from '../platform/requests';
import { isWarning } from '../rules/finding';
import { readScheme, schemeOf } from '../url/scheme';
import type { Judge } from '../verdict/judge';
import { sentencesFor, forDisplay, hidesItsEnd, viaFor, whoseSite } from '../verdict/sentences';
import type { Verdict } from '../verdict/verdict';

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
  const sentences = worst && sentencesFor(worst, translate, isPage);
  if (sentences && isWarning(level)) return { ...shared, ...sentences };
  const [silenced] = verdict.silenced;
  if (silenced) {
    const { headline, detail } = sentencesFor(silenced, translate, isPage);
    return { ...shared, headline, detail: t(`trust.would-say.${silenced.by}`, { detail }), advice: '' };
  }
  const scheme = address.url && forDisplay(schemeOf(address.url));
  const isHidden = verdict.findings.some(hidesItsEnd);
  const headline = site
    ? t(isHidden ? 'headline.through' : 'headline.plain', { site: shared.site })
    : scheme
      ? t('card.scheme', { scheme })
      : t('level.invalid');
  const detail = !site && scheme ? t(`scheme.${readScheme(scheme).name}`) : whoseSite(verdict, translate);
  return { ...shared, headline, detail, advice: sentences?.detail ?? t('card.nothing') };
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
