import type { JSX } from 'preact';
import { t, translate } from '../../platform/i18n';
import { spanOf } from '../../verdict/span';
import { lineFor, sentencesFor, forDisplay } from '../../verdict/sentences';
import type { Finding, Verdict } from '../../verdict/verdict';
import { LevelIcon } from '../controls/level';
import { SetBy } from '../controls/set-by';
import { editList } from '../profile';
import { lighting } from './highlight';
import type { ShownAddress } from './shown-address';
import type { OnTrust } from './trust';

interface Props {
  readonly findings: readonly Finding[];
  readonly shown: ShownAddress;
  readonly isPage?: boolean;
  readonly onTrust?: OnTrust;
}

export function Findings({ findings, shown, isPage = false, onTrust }: Props): JSX.Element | null {
  if (findings.length === 0) return null;
  return (
    <ul class="findings">
      {findings.map((finding, at) => {
        const { headline, detail, advice } = sentencesFor(finding, translate, isPage);
        const { level, trust } = finding;
        const offersTrust =
          trust !== undefined && findings.findIndex((other) => other.trust === trust) === at;
        return (
          <li key={at} class={level} {...lighting(shown.highlight, spanOf(finding, shown.anatomy.parts))}>
            <LevelIcon status={level} />
            <div>
              {level !== 'note' && <strong>{headline}</strong>}
              <p>{detail}</p>
              {finding.id === 'blocked-site' && <SetBy />}
              {advice && at === 0 && <p>{advice}</p>}
              {offersTrust && onTrust && (
                <button type="button" class="link" onClick={() => onTrust(trust, level === 'danger')}>
                  {t('trust.add', { site: forDisplay(trust) })}
                </button>
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}

/** Lists the findings that trust has silenced, with a button to stop trusting unless the policy set that trust. */
export function Silenced({
  verdict: { silenced },
  isPage = false,
}: {
  verdict: Verdict;
  isPage?: boolean;
}): JSX.Element | null {
  if (silenced.length === 0) return null;
  return (
    <ul class="findings silenced">
      {Array.from(
        Map.groupBy(silenced, ({ trust }) => trust),
        ([entry, findings]) => (
          <li key={entry} class="note">
            <LevelIcon status="trusted" labelled={false} />
            <div>
              <strong>{t(`trust.silenced.${findings[0]?.by ?? 'trusted'}`)}</strong>
              {findings.map((finding, at) => (
                <p key={at}>{lineFor(finding, translate, isPage)}</p>
              ))}
              {findings[0]?.by === 'trusted' && (
                <button
                  type="button"
                  class="link"
                  onClick={() => void editList('remove', 'trustedSites', [entry])}
                >
                  {t('trust.stop', { site: forDisplay(entry) })}
                </button>
              )}
            </div>
          </li>
        ),
      )}
    </ul>
  );
}
