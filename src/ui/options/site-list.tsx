import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cleanPasted } from '../../expand/clean';
import { t } from '../../platform/i18n';
import { MOST_SITES, type SiteList } from '../../platform/settings';
import { isWarning } from '../../rules/finding';
import { maskSecrets } from '../../unwrap/secrets';
import { toUnicode } from '../../url/host';
import type { Judge } from '../../verdict/judge';
import { shown } from '../../verdict/sentences';
import { Raw } from '../controls/raw';
import { SiteName } from '../controls/site-name';
import { changeSettings, type LiveProfile } from '../profile';

/** The site that a typed name or pasted URL stands for, or why it can't go on the list. */
function readSite(typed: string, list: SiteList, judge: Judge): { site: string } | { problem: string } {
  const { href } = cleanPasted(typed);
  const { level, site } = judge({
    href: href.includes('://') ? href : `https://${href.replace(/^\*?\./, '')}`,
    role: 'page',
  });
  const name = shown(maskSecrets(typed, 'address-bar'));
  const isName = site?.host.kind === 'domain' && site.host.domain !== null && site.id.length <= 253;
  if (
    !site ||
    (!isName &&
      (list === 'protectedSites' || (site.host.kind === 'domain' && site.host.hostname !== 'localhost')))
  ) {
    return { problem: t('options.not-a-site', { name }) };
  }
  // A protected site is exempt from the lookalike rules, which a deceptive one must not become by accident.
  return list === 'protectedSites' && isWarning(level)
    ? { problem: t('options.warns', { name }) }
    : { site: site.id };
}

const KEYS = { protectedSites: 'protected', trustedSites: 'trusted', pausedSites: 'paused' } as const;

export function SiteListSection({ list, profile }: { list: SiteList; profile: LiveProfile }): JSX.Element {
  const key = KEYS[list];
  const [input, setInput] = useState('');
  const [problems, setProblems] = useState<readonly string[]>([]);
  const add = async (): Promise<void> => {
    const read = input
      .split(/[\s,;]+/)
      .filter(Boolean)
      .map((typed) => ({ typed, ...readSite(typed, list, profile.judge) }));
    const refused = read.filter((item) => 'problem' in item);
    const sites = read.flatMap((item) => ('site' in item ? item.site : []));
    const saved = sites.length <= MOST_SITES && (await changeSettings({ kind: 'add', list, sites }));
    setProblems(saved ? refused.map(({ problem }) => problem) : [t('options.full', { count: MOST_SITES })]);
    if (saved) setInput(refused.map(({ typed }) => typed).join(' '));
  };
  const remove = (site: string): void => {
    document.getElementById(`${key}-input`)?.focus();
    void changeSettings({ kind: 'remove', list, sites: [site] });
  };
  return (
    <section class="result" id={key} aria-labelledby={`${key}-title`}>
      <h2 id={`${key}-title`}>{t(`options.${key}.title`)}</h2>
      <p class="muted">{t(`options.${key}.about`)}</p>
      <form
        class="toolbar"
        onSubmit={(event) => {
          event.preventDefault();
          void add();
        }}
      >
        <input
          id={`${key}-input`}
          type="text"
          class="raw"
          spellcheck={false}
          autocomplete="off"
          aria-label={t(`options.${key}.add`)}
          placeholder={t('options.example')}
          value={input}
          onInput={({ currentTarget }) => setInput(currentTarget.value)}
        />
        <button type="submit">{t(`options.${key}.add`)}</button>
      </form>
      <div class="problem" role="alert">
        {problems.map((problem) => (
          <p key={problem}>{problem}</p>
        ))}
      </div>
      <ul class="site-list">
        {profile.settings[list].map((site) => (
          <li key={site}>
            <SiteName id={site} />
            {toUnicode(site) !== site && <Raw text={toUnicode(site)} />}
            <button
              type="button"
              class="icon"
              aria-label={t('options.remove', { site })}
              title={t('options.remove', { site })}
              onClick={() => remove(site)}
            >
              <X size={14} aria-hidden />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
