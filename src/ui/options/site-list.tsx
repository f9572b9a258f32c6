import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { namesIn, readSite, type Purpose } from '../../input/sites';
import { t } from '../../platform/i18n';
import { maskSecrets } from '../../unwrap/secrets';
import { toUnicode } from '../../url/host';
import { shown } from '../../verdict/sentences';
import { Raw } from '../controls/raw';
import { SiteName } from '../controls/site-name';
import { editList, type LiveProfile } from '../profile';

export function SiteListSection({
  purpose,
  profile: { settings, judge },
}: {
  purpose: Purpose;
  profile: LiveProfile;
}): JSX.Element {
  const list = `${purpose}Sites` as const;
  const entries =
    purpose === 'trusted' ? [...settings.trustedSites, ...settings.trustedLinks] : settings[list];
  const [input, setInput] = useState('');
  const [problems, setProblems] = useState<readonly string[]>([]);
  const add = async (): Promise<void> => {
    const read = namesIn(input).map((typed) => ({ typed, ...readSite(typed, purpose, judge) }));
    const refused = read.filter((item) => 'problem' in item);
    const refusal = await editList(
      'add',
      list,
      read.flatMap((item) => ('entry' in item ? item.entry : [])),
    );
    setProblems(
      refusal
        ? [refusal]
        : refused.map(({ problem, typed }) => t(`options.${problem}`, { name: shown(maskSecrets(typed)) })),
    );
    if (!refusal) setInput(refused.map(({ typed }) => typed).join(' '));
  };
  const remove = (site: string): void => {
    document.getElementById(`${purpose}-input`)?.focus();
    void editList('remove', list, [site]);
  };
  const coversStrangers = (entry: string): boolean => {
    const read = purpose === 'trusted' && !entry.includes('/') && readSite(entry, purpose, judge);
    return read && 'problem' in read && read.problem === 'shared';
  };
  return (
    <section class="result" id={purpose} aria-labelledby={`${purpose}-title`}>
      <h2 id={`${purpose}-title`}>{t(`options.${purpose}.title`)}</h2>
      <p class="muted">{t(`options.${purpose}.about`)}</p>
      <form
        class="toolbar"
        onSubmit={(event) => {
          event.preventDefault();
          void add();
        }}
      >
        <input
          id={`${purpose}-input`}
          type="text"
          class="raw"
          spellcheck={false}
          autocomplete="off"
          aria-label={t(`options.${purpose}.add`)}
          placeholder={t('options.example')}
          value={input}
          onInput={({ currentTarget }) => setInput(currentTarget.value)}
        />
        <button type="submit">{t(`options.${purpose}.add`)}</button>
      </form>
      <div class="problem" role="alert">
        {problems.map((problem) => (
          <p key={problem}>{problem}</p>
        ))}
      </div>
      <ul class="site-list">
        {entries.map((site) => (
          <li key={site}>
            <SiteName id={site} />
            {toUnicode(site) !== site && <Raw text={toUnicode(site)} />}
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
          </li>
        ))}
      </ul>
    </section>
  );
}
