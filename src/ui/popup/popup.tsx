import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { t, translate } from '../../platform/i18n';
import type { Profile } from '../../platform/profile';
import { pausedAs, pausesIn } from '../../platform/settings';
import { isWarning } from '../../rules/finding';
import { fitHref } from '../../url/limits';
import { whoseSite } from '../../verdict/sentences';
import { trustEntry } from '../../verdict/trust';
import { statusOf } from '../../verdict/verdict';
import { Findings, Silenced } from '../address/findings';
import { useShownAddress } from '../address/shown-address';
import { useTrust } from '../address/trust';
import { UrlLine } from '../address/url-line';
import { LevelChip, LevelIcon } from '../controls/level';
import { Sentence } from '../controls/sentence';
import { Organization } from '../controls/set-by';
import { SiteName } from '../controls/site-name';
import { Tabs } from '../controls/tabs';
import { useProfile } from '../profile';
import { AddressView } from './address-view';
import { BaseView } from './base-view';
import { Footer } from './footer';
import { useFrames, type Frames } from './frames';
import { report } from './hand-over';
import { LinksView } from './links-view';
import { PageChoices } from './page-choices';
import { fetchWarnedLinks } from './page-links';
import { useTab, type Tab } from './tab';
import { Unchecked, type Obstacle } from './unchecked';
import { useVisit } from './visit';

function LinksTitle({ frames: { links, warnings, dangers } }: { frames: Frames }): JSX.Element {
  return (
    <>
      {t('popup.links')} <span class="count">{links.toLocaleString()}</span>{' '}
      {warnings > 0 && (
        <span class={`chip ${dangers > 0 ? 'danger' : 'caution'}`}>
          <LevelIcon status={dangers > 0 ? 'danger' : 'caution'} labelled={false} />
          {t('popup.warnings', { count: warnings })}
        </span>
      )}
    </>
  );
}

function obstacleOn(
  { address, hasAccess, isLoading, isWaiting }: Tab,
  { state }: Frames,
  paused: boolean,
): Obstacle | null {
  if (paused) return 'paused';
  if (isWaiting) return 'waiting';
  if (state === 'failed' || state === 'pdf' || state === 'busy') return state;
  const isWebPage = /^https?:/.test(address);
  if (!/^(?:https?|file|blob|data):/.test(address) && state === 'asking') return 'closed-page';
  if (
    (state !== 'silent' && state !== 'halted') ||
    (isWebPage && hasAccess && (isLoading || state === 'halted'))
  )
    return null;
  return !hasAccess && isWebPage ? 'no-access' : 'closed-page';
}

type View = 'address' | 'links' | 'base';

function TabPopup({ tab, profile }: { tab: Tab; profile: Profile }): JSX.Element {
  const { judge, settings, policy, tables } = profile;
  const [chosen, setView] = useState<View | null>(null);
  const [trust, confirmation] = useTrust(policy);
  const frames = useFrames(tab.id);
  const { page, atField } = useVisit(tab);
  const verdict = useMemo(() => judge(page), [judge, page]);
  const shown = useShownAddress(verdict.address);
  const site = verdict.hops[0]?.site?.id;
  const pageWarns = isWarning(verdict.level);
  const warnedPage = pageWarns ? page : atField;
  const pageWarnings = useMemo(
    () => (warnedPage ? judge(warnedPage).findings.filter(({ level }) => isWarning(level)) : []),
    [judge, warnedPage],
  );
  // Open on the Links view if only links warn, and stay there when the last warning goes.
  const view = chosen ?? (frames.warnings > 0 && pageWarnings.length === 0 ? 'links' : 'address');
  useEffect(() => void (view === 'links' && setView((latest) => latest ?? view)), [view]);
  const pause = pausedAs(verdict, pausesIn(settings));
  const obstacle = tables ? obstacleOn(tab, frames, pause !== undefined) : 'damaged';
  const hasAddress = tab.address !== '';
  const reportWarnings = async (): Promise<void> => {
    const links = obstacle ? [] : await fetchWarnedLinks(tab.id, tab.address, frames, judge);
    await report(tab.id, warnedPage ? [{ ...warnedPage, href: fitHref(warnedPage.href) }, ...links] : links);
  };
  const inPanel = obstacle ? 'address' : view;
  const [own] = verdict.hops;
  const whose = own && tables && pageWarnings.length === 0 ? whoseSite(own, translate) : '';
  const tabs = [
    ['address', t('popup.address')],
    ['links', <LinksTitle frames={frames} />],
    ['base', t('popup.base')],
  ] as const;
  return (
    <>
      <header>
        <h1>
          {site ? (
            <Sentence
              id={tab.isWaiting ? 'popup.going-to' : 'popup.you-are-on'}
              values={{ site: <SiteName id={site} /> }}
            />
          ) : (
            t(tab.isWaiting ? 'links.loading' : 'popup.no-site')
          )}
        </h1>
        <LevelChip status={hasAddress ? (pageWarnings[0]?.level ?? statusOf(verdict)) : 'unchecked'} />
        {whose && <p class="muted whose">{whose}</p>}
      </header>
      <main>
        {inPanel === 'address' && (
          <>
            <Findings findings={pageWarnings} shown={shown} isPage />
            <PageChoices tabId={tab.id} warnings={pageWarnings} onTrust={trust} />
            <Silenced verdict={verdict} isPage />
          </>
        )}
        {pageWarns && !obstacle && frames.warnings > 0 && (
          <p class="total">{t('popup.total', { count: frames.warnings + 1 })}</p>
        )}
        {hasAddress && <UrlLine shown={shown} />}
        {obstacle && <Unchecked obstacle={obstacle} />}
        {(hasAddress || !obstacle) && (
          <Tabs label={t('popup.views')} tabs={obstacle ? [] : tabs} selected={inPanel} onSelect={setView}>
            {inPanel === 'address' && (
              <AddressView tab={tab} verdict={verdict} shown={shown} profile={profile} />
            )}
            {inPanel === 'links' && (
              <LinksView
                tabId={tab.id}
                tabAddress={tab.address}
                frames={frames}
                isLoading={tab.isLoading}
                profile={profile}
                onTrust={trust}
              />
            )}
            {inPanel === 'base' && <BaseView tabId={tab.id} frames={frames} />}
          </Tabs>
        )}
        {confirmation}
      </main>
      <Footer
        tabId={tab.id}
        page={hasAddress ? { ...page, href: fitHref(page.href) } : null}
        site={pause ?? (own?.site ? trustEntry(own.site, own.address.url) : undefined)}
        paused={pause !== undefined}
        policy={policy}
        onReport={hasAddress ? () => void reportWarnings() : undefined}
      />
    </>
  );
}

export function Popup(): JSX.Element | null {
  const profile = useProfile();
  const tab = useTab();
  if (!tab || !profile) return null;
  // The key resets the popup's state when the tab moves to another origin, so that nothing from the previous one is
  // shown.
  return (
    <Organization value={profile.policy.organization}>
      <TabPopup key={`${tab.id} ${URL.parse(tab.address)?.origin}`} tab={tab} profile={profile} />
    </Organization>
  );
}
