import type { JSX } from 'preact';
import { t, translate } from '../../platform/i18n';
import { sentenceOnProblem, type ReadPolicy } from '../../platform/policy';
import { SetBy } from '../controls/set-by';

/** Who manages Whereto, where reports go, and what is wrong with the policy. */
export function PolicySection({ policy }: { policy: ReadPolicy }): JSX.Element | null {
  const { reportAddress, blockedSites, problems } = policy;
  if (!reportAddress && blockedSites.length + problems.length === 0) return null;
  return (
    <section class="result" id="policy" aria-labelledby="policy-title">
      <h2 id="policy-title">{t('policy.title')}</h2>
      {reportAddress && (
        <p>
          {t('policy.report-to', { address: reportAddress })} <SetBy />
        </p>
      )}
      {blockedSites.length > 0 && (
        <p>
          {t('policy.blocked', { count: blockedSites.length })} <SetBy />
        </p>
      )}
      {problems.length > 0 && (
        <div class="problem">
          <p>{t('policy.problems')}</p>
          <ul class="bullets">
            {problems.map((problem, at) => (
              <li key={at}>{sentenceOnProblem(problem, translate)}</li>
            ))}
          </ul>
        </div>
      )}
    </section>
  );
}
