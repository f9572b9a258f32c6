import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t, translate } from '../../platform/i18n';
import type { Step } from '../../platform/messages';
import { askWorker } from '../../platform/send';
import { isWarning } from '../../rules/finding';
import type { Judge } from '../../verdict/judge';
import { sentencesFor } from '../../verdict/sentences';
import { Changes } from '../address/changes';
import { Explanation } from '../address/row';
import { LevelIcon } from '../controls/level';
import { Raw } from '../controls/raw';
import { SiteName } from '../controls/site-name';
import { usePermission } from '../permission';
import type { Tab } from './tab';

interface Props {
  readonly tab: Tab;
  readonly judge: Judge;
  readonly mask: (text: string) => string;
}

/** Each address that the tab passed on its way to this page. */
export function TrailView({ tab: { id, address, isLoading }, judge, mask }: Props): JSX.Element | null {
  const [steps, setSteps] = useState<readonly Step[]>([]);
  const [isPermitted, ask] = usePermission('webRequest');
  useEffect(
    () => void askWorker({ type: 'read-trail', tabId: id }).then((read) => setSteps(read ?? [])),
    [id, address, isLoading],
  );
  if (steps.length < 2) return null;
  const mayLackHops = steps.some(({ role, status }) => role === 'redirect' && status === undefined);
  return (
    <section class="trail" aria-labelledby="trail-title">
      <h2 id="trail-title">{t('trail.title')}</h2>
      <ol class="hops">
        {steps.map(({ address, role, status }, at) => {
          const {
            level,
            findings: [worst],
            hops: [first],
          } = judge({ href: address, role: 'page' });
          const before = steps[at - 1];
          const isPassedOn = before?.role === 'redirect' || before?.role === 'forward';
          return (
            <li key={at}>
              <div class="hop-head">
                {first?.site && <SiteName id={first.site.id} />}
                <span class="muted">{t(`trail.${role}`)}</span>
                {status !== undefined && <span class="chip">{status}</span>}
              </div>
              {worst && isWarning(level) && (
                <p class={`hop-warning ${level}`}>
                  <LevelIcon status={level} />
                  {sentencesFor(worst, translate).headline}
                </p>
              )}
              <Raw text={mask(address)} longest={160} />
              {isPassedOn && <Changes before={URL.parse(before.address)} after={URL.parse(address)} />}
            </li>
          );
        })}
      </ol>
      {mayLackHops && (
        <div role="status">
          <Explanation>{t(isPermitted ? 'trail.from-now' : 'trail.may-lack')}</Explanation>
          {!isPermitted && (
            <button type="button" class="link" onClick={ask}>
              {t('trail.allow')}
            </button>
          )}
        </div>
      )}
    </section>
  );
}
