import { Lock } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../platform/i18n';
import type { Policy, PolicyProblem, ReadPolicy } from '../../platform/policy';
import { MOST_SITES } from '../../platform/settings';
import { maskSecrets } from '../../unwrap/secrets';
import { forDisplay } from '../../verdict/sentences';

/** Stands beside a locked setting, and says who set it. */
export function SetBy({ policy: { organization } }: { policy: Policy }): JSX.Element {
  return (
    <span class="set-by">
      <Lock size={13} aria-hidden />
      {organization ? t('policy.set-by.named', { organization }) : t('policy.set-by.unnamed')}
    </span>
  );
}

function describeProblem({ kind, key, value = '' }: PolicyProblem): string {
  const values = {
    key: forDisplay(key),
    value: forDisplay(maskSecrets(JSON.stringify(value))),
    count: MOST_SITES,
  };
  return t(`policy.problem.${kind}`, values);
}

/** Who manages Whereto, where reports go, and what is wrong with the policy. */
export function PolicySection({ policy }: { policy: ReadPolicy }): JSX.Element | null {
  const { reportAddress, problems } = policy;
  if (!reportAddress && problems.length === 0) return null;
  return (
    <section class="result" id="policy" aria-labelledby="policy-title">
      <h2 id="policy-title">{t('policy.title')}</h2>
      {reportAddress && (
        <p>
          {t('policy.report-to', { address: reportAddress })} <SetBy policy={policy} />
        </p>
      )}
      {problems.length > 0 && (
        <div class="problem">
          <p>{t('policy.problems')}</p>
          <ul class="bullets">
            {problems.map((problem, at) => (
              <li key={at}>{describeProblem(problem)}</li>
            ))}
          </ul>
        </div>
      )}
    </section>
  );
}
