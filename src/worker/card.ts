import { t, translate } from '../platform/i18n';
import type { Card } from '../platform/requests';
import { isWarning } from '../rules/finding';
import { schemeOf } from '../url/scheme';
import { sentencesFor, shown, viaFor } from '../verdict/sentences';
import type { Verdict } from '../verdict/verdict';

export function cardFor({ level, findings: [worst], site, hops, address }: Verdict, isPage: boolean): Card {
  const hostname = site?.host.kind === 'domain' ? site.host.hostname : '';
  const place = {
    level,
    site: shown(site?.id ?? ''),
    subdomain: shown(hostname.slice(0, Math.max(0, hostname.length - (site?.id.length ?? 0)))),
    via: viaFor(hops, translate),
  };
  const sentences = worst && sentencesFor(worst, translate, isPage);
  if (sentences && isWarning(level)) return { ...place, ...sentences };
  const scheme = address.url && shown(schemeOf(address.url));
  const headline = site
    ? t('headline.link.plain', place)
    : scheme
      ? t('card.scheme', { scheme })
      : t('level.invalid');
  return { ...place, headline, detail: sentences?.detail ?? t('level.none') };
}
