import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { readSite, siteWarns, type Purpose } from '../../input/sites';
import { t } from '../../platform/i18n';
import type { Profile } from '../../platform/profile';
import { pausesIn } from '../../platform/settings';
import { toUnicode } from '../../url/host';
import { FilterField } from '../controls/filter-field';
import { Raw } from '../controls/raw';
import { SetBy } from '../controls/set-by';
import { SiteName } from '../controls/site-name';
import { editList } from '../profile';
import { AddSites } from './add-sites';

function SiteItem({ site, children }: { site: string; children?: ComponentChildren }): JSX.Element {
  return (
    <li>
      <SiteName id={site} />
      {toUnicode(site) !== site && <Raw text={toUnicode(site)} />}
      {children}
    </li>
  );
}

/** Drawing thousands of entries would take the page many seconds, so a filter finds the others. */
const MOST_SHOWN = 100;

/** One list of sites: the organisation's entries, and then the person's own. */
export function SiteListSection({
  purpose,
  profile,
}: {
  purpose: Exclude<Purpose, 'blocked'>;
  profile: Profile;
}): JSX.Element {
  const { stored, policy, judge } = profile;
  const { own, managed, forbidden } = {
    protected: { own: stored.protectedSites, managed: policy.protectedSites, forbidden: '' },
    trusted: {
      own: [...stored.trustedSites, ...stored.trustedLinks],
      managed: policy.trustedSites,
      forbidden: policy.allowTrust ? '' : t('policy.no-trust'),
    },
    paused: {
      own: pausesIn(stored),
      managed: [],
      forbidden: policy.allowPause ? '' : t('policy.no-pause'),
    },
  }[purpose];
  const [filter, setFilter] = useState('');
  const needle = filter.trim().toLowerCase();
  const [managedFound, ownFound] = [managed, own].map((sites) =>
    sites.filter(
      (site) => !needle || site.toLowerCase().includes(needle) || toUnicode(site).includes(needle),
    ),
  ) as [string[], string[]];
  const rest = (found: readonly string[]): JSX.Element | false =>
    found.length > MOST_SHOWN && <p class="muted">{t('more.items', { count: found.length - MOST_SHOWN })}</p>;
  const remove = (site: string): void => {
    (document.getElementById(`${purpose}-input`) ?? document.getElementById(`${purpose}-title`))?.focus();
    void editList('remove', `${purpose}Sites`, [site]);
  };
  const coversStrangers = (entry: string): boolean => {
    const read =
      purpose === 'trusted' && !forbidden && !entry.includes('/') && readSite(entry, purpose, judge);
    return read && 'problem' in read && read.problem === 'shared';
  };
  const isSetAside = (site: string): boolean =>
    purpose === 'protected' && !policy.allowTrust && siteWarns(site, judge);
  return (
    <section class="result" id={purpose} aria-labelledby={`${purpose}-title`}>
      <h2 id={`${purpose}-title`} tabIndex={-1}>
        {t(`options.${purpose}.title`)}
      </h2>
      <p class="muted">{t(`options.${purpose}.about`)}</p>
      {(needle !== '' || Math.max(managed.length, own.length) > MOST_SHOWN) && (
        <FilterField value={filter} onInput={setFilter} label={t('links.filter-short')} />
      )}
      {managed.length > 0 && (
        <div class="managed">
          <SetBy />
          <ul class="site-list" tabIndex={0} aria-labelledby={`${purpose}-title`}>
            {managedFound.slice(0, MOST_SHOWN).map((site) => (
              <SiteItem key={site} site={site} />
            ))}
          </ul>
          {rest(managedFound)}
        </div>
      )}
      {forbidden ? (
        <p>
          {forbidden} <SetBy />
        </p>
      ) : (
        <AddSites purpose={purpose} profile={profile} />
      )}
      {forbidden && own.length > 0 && <p class="muted">{t('policy.kept')}</p>}
      <ul class="site-list">
        {ownFound.slice(0, MOST_SHOWN).map((site) => (
          <SiteItem key={site} site={site}>
            {isSetAside(site) && (
              <span class="notice">{t('options.warns-without-trust', { name: site })}</span>
            )}
            {coversStrangers(site) && <span class="notice">{t('options.whole-host')}</span>}
            <button
              type="button"
              class="icon"
              aria-label={t('options.remove', { site })}
              title={t('options.remove', { site })}
              onClick={() => remove(site)}
            >
              <X size={14} aria-hidden />
            </button>
          </SiteItem>
        ))}
      </ul>
      {rest(ownFound)}
    </section>
  );
}
