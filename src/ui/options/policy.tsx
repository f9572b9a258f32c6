import { Lock } from 'lucide-preact';
import type { JSX } from 'preact';
import { t, translate } from '../../platform/i18n';
import { sentenceOnProblem, type Policy, type ReadPolicy } from '../../platform/policy';

/** Stands beside a locked setting, and says who set it. */
export function SetBy({ policy: { organization } }: { policy: Policy }): JSX.Element {
  return (
    <span class="set-by">
      <Lock size={13} aria-hidden />
      {organization ? t('policy.set-by.named', { organization }) : t('policy.set-by.unnamed')}
    </span>
  );
}

/** Who manages Whereto, where reports go, and what is wrong with the policy. */
export function PolicySection({ policy }: { policy: ReadPolicy }): JSX.Element | null {
  const { reportAddress, blockedSites, problems } = policy;
  if (!reportAddress && blockedSites.length + problems.length === 0) return null;
  return (
    <section class="result" id="policy" aria-labelledby="policy-title">
      <h2 id="policy-title">{t('policy.title')}</h2>
      {reportAddress && (
        <p>
          {t('policy.report-to', { address: reportAddress })} <SetBy policy={policy} />
        </p>
      )}
      {blockedSites.length > 0 && (
        <p>
          {t('policy.blocked', { count: blockedSites.length })} <SetBy policy={policy} />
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
