import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { t } from '../../platform/i18n';
import { isPausedOn } from '../../platform/settings';
import { isWarning } from '../../rules/finding';
import { statusOf } from '../../verdict/verdict';
import { Findings } from '../address/findings';
import { Hops } from '../address/hops';
import { PartsTable } from '../address/parts-table';
import { useShownAddress } from '../address/shown-address';
import { useTrust } from '../address/trust';
import { UrlLine } from '../address/url-line';
import { LevelChip, LevelIcon } from '../controls/level';
import { SiteName } from '../controls/site-name';
import { Tabs } from '../controls/tabs';
import { useProfile, type LiveProfile } from '../profile';
import { BaseView } from './base-view';
import { Footer } from './footer';
import { useFrames, type Frames } from './frames';
import { LinksView } from './links-view';
import { HOSTS, Unchecked, type Obstacle } from './unchecked';

interface Tab {
  readonly id: number;
  /** Empty where the browser doesn't tell. */
  readonly address: string;
  readonly hasAccess: boolean;
}

async function currentTab(): Promise<Tab> {
  const [[tab], hasAccess] = await Promise.all([
    browser.tabs.query({ active: true, currentWindow: true }),
    browser.permissions.contains(HOSTS),
  ]);
  return { id: tab?.id ?? browser.tabs.TAB_ID_NONE, address: tab?.url ?? '', hasAccess };
}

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

function obstacleOn({ address, hasAccess }: Tab, { state }: Frames, paused: boolean): Obstacle | null {
  if (paused) return 'paused';
  if (state === 'failed') return 'failed';
  if (!/^(?:https?|file|blob|data):/.test(address) && state === 'calling') return 'closed-page';
  if (state !== 'silent' && state !== 'halted') return null;
  return !hasAccess && /^https?:/.test(address) ? 'no-access' : 'closed-page';
}

function TabPopup({
  tab,
  profile: { judge, settings, tables },
}: {
  tab: Tab;
  profile: LiveProfile;
}): JSX.Element {
  const [view, setView] = useState<'address' | 'links' | 'base'>('address');
  const [trust, confirmation] = useTrust();
  const frames = useFrames(tab.id);
  const verdict = useMemo(() => judge({ href: tab.address, role: 'page' }), [judge, tab]);
  const shown = useShownAddress(verdict.address);
  const site = verdict.hops[0]?.site?.id;
  const paused = isPausedOn(verdict, settings);
  const obstacle = tables ? obstacleOn(tab, frames, paused) : 'damaged';
  const hasAddress = tab.address !== '';
  const addressView = (
    <>
      {tables && (
        <Findings findings={verdict.findings.filter(({ level }) => !isWarning(level))} shown={shown} isPage />
      )}
      <Hops hops={verdict.hops} shown={shown} />
      <PartsTable shown={shown} />
    </>
  );
  const tabs = [
    ['address', t('popup.address')],
    ['links', <LinksTitle frames={frames} />],
    ['base', t('popup.base')],
  ] as const;
  return (
    <>
      <header>
        <h1>
          {t(site ? 'popup.you-are-on' : 'popup.no-site')} {site && <SiteName id={site} />}
        </h1>
        <LevelChip status={hasAddress ? statusOf(verdict) : 'unchecked'} />
      </header>
      <main>
        {(view === 'address' || obstacle) && (
          <Findings
            findings={verdict.findings.filter(({ level }) => isWarning(level))}
            shown={shown}
            isPage
            onTrust={trust}
          />
        )}
        {hasAddress && <UrlLine shown={shown} />}
        {obstacle ? (
          <>
            <Unchecked obstacle={obstacle} />
            {hasAddress && <div class="panel">{addressView}</div>}
          </>
        ) : (
          <Tabs label={t('popup.views')} tabs={tabs} selected={view} onSelect={setView}>
            {view === 'address' && addressView}
            {view === 'links' && (
              <LinksView
                tabId={tab.id}
                tabAddress={tab.address}
                frames={frames}
                judge={judge}
                onTrust={trust}
              />
            )}
            {view === 'base' && <BaseView tabId={tab.id} frames={frames} />}
          </Tabs>
        )}
        {confirmation}
      </main>
      <Footer site={verdict.site?.id} paused={paused} />
    </>
  );
}

export function Popup(): JSX.Element | null {
  const profile = useProfile();
  const [tab, setTab] = useState<Tab | null>(null);
  useEffect(() => void currentTab().then(setTab), []);
  return tab && profile && <TabPopup tab={tab} profile={profile} />;
}
