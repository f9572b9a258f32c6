import { ArrowLeft, Crosshair, Flag, ScanSearch } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { withoutTracking } from '../../export/without-tracking';
import { t } from '../../platform/i18n';
import { Findings, Silenced } from '../address/findings';
import { Hops } from '../address/hops';
import { Preview } from '../address/preview';
import { useShownAddress } from '../address/shown-address';
import { UrlLine } from '../address/url-line';
import { CopyButton } from '../controls/copy-button';
import { Raw } from '../controls/raw';
import { titleOf, type LinkActions } from './link-row';
import type { PageLink } from './page-links';

export function LinkDetail({
  link,
  actions,
  onBack,
}: {
  link: PageLink;
  actions: LinkActions;
  onBack: () => void;
}): JSX.Element {
  const verdict = useMemo(() => actions.judge(link), [actions.judge, link]);
  const shown = useShownAddress(verdict.address);
  const back = useRef<HTMLButtonElement>(null);
  useEffect(() => back.current?.focus(), []);
  return (
    <div class="link-detail">
      <div class="link-line">
        <button
          ref={back}
          type="button"
          class="icon"
          aria-label={t('links.back')}
          title={t('links.back')}
          onClick={onBack}
        >
          <ArrowLeft size={16} aria-hidden />
        </button>
        <h2 dir="auto">{titleOf(link)}</h2>
      </div>
      <Findings findings={verdict.findings} shown={shown} onTrust={actions.onTrust} />
      <Preview verdict={verdict} />
      <Silenced verdict={verdict} />
      <UrlLine shown={shown} />
      <Hops hops={verdict.hops} shown={shown} />
      {link.pings.length > 0 && (
        <div class="pings">
          <p class="muted">{t('links.pings')}</p>
          {link.pings.map((ping, at) => (
            <p key={at}>
              <Raw text={shown.mask(ping)} longest={200} />
            </p>
          ))}
        </div>
      )}
      <div class="actions">
        <button type="button" onClick={() => actions.onLocate(link)}>
          <Crosshair size={14} aria-hidden />
          {t('links.locate')}
        </button>
        <button type="button" onClick={() => actions.onInspect(link)}>
          <ScanSearch size={14} aria-hidden />
          {t('guard.inspect')}
        </button>
        {actions.onReport && (
          <button type="button" onClick={() => actions.onReport?.(link)}>
            <Flag size={14} aria-hidden />
            {t('guard.report')}
          </button>
        )}
        {verdict.address.url && (
          <CopyButton worded label={t('export.clean')} text={() => withoutTracking(verdict) ?? ''} />
        )}
      </div>
    </div>
  );
}
