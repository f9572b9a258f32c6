import type { JSX } from 'preact';
import { t } from '../../platform/i18n';
import { Masthead } from '../controls/masthead';
import { Organization } from '../controls/set-by';
import { useProfile } from '../profile';
import { Backup } from './backup';
import { DataAge } from './data-age';
import { HistoryChoices } from './history-choices';
import { PolicySection } from './policy';
import { SiteListSection } from './site-list';
import { WarningChoices } from './warning-choices';

export function Options(): JSX.Element | null {
  const profile = useProfile();
  if (!profile) return null;
  return (
    <Organization value={profile.policy.organization}>
      <Masthead title={t('options.title')}>
        <a href="/inspector.html">{t('inspector.title')}</a>
      </Masthead>
      <main class="tool">
        {profile.isNewer && (
          <p class="notice" role="alert">
            {t('options.newer')}
          </p>
        )}
        <PolicySection policy={profile.policy} />
        <fieldset class="settings" disabled={profile.isNewer}>
          <WarningChoices profile={profile} />
          <SiteListSection purpose="protected" profile={profile} />
          <HistoryChoices profile={profile} />
          <SiteListSection purpose="trusted" profile={profile} />
          <SiteListSection purpose="paused" profile={profile} />
        </fieldset>
        <Backup profile={profile} />
        {profile.tables && <DataAge month={profile.tables.month} />}
      </main>
    </Organization>
  );
}
