import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { namesIn, readSite, type Purpose } from '../../input/sites';
import { t } from '../../platform/i18n';
import type { Profile } from '../../platform/profile';
import { maskSecrets } from '../../unwrap/secrets';
import { forDisplay } from '../../verdict/sentences';
import { editList } from '../profile';

/** The field for adding sites to a list. Refused entries stay in the field, with the reasons shown below it. */
export function AddSites({
  purpose,
  profile: { judge, policy },
}: {
  purpose: Exclude<Purpose, 'blocked'>;
  profile: Profile;
}): JSX.Element {
  const [input, setInput] = useState('');
  const [problems, setProblems] = useState<readonly string[]>([]);
  const add = async (): Promise<void> => {
    const read = namesIn(input).map((typed) => ({ typed, ...readSite(typed, purpose, judge) }));
    const refused = read.filter((item) => 'problem' in item);
    const refusal = await editList(
      'add',
      `${purpose}Sites`,
      read.flatMap((item) => ('entry' in item ? item.entry : [])),
    );
    const reasons = refused.map(({ problem, typed }) =>
      t(`options.${problem === 'warns' && !policy.allowTrust ? 'warns-without-trust' : problem}`, {
        name: forDisplay(maskSecrets(typed)),
      }),
    );
    setProblems(refusal ? [refusal] : reasons);
    if (!refusal) setInput(refused.map(({ typed }) => typed).join(' '));
  };
  return (
    <>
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
    </>
  );
}
