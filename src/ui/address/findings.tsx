import type { JSX } from 'preact';
import { t, translate } from '../../platform/i18n';
import { spanOf } from '../../verdict/report';
import { sentencesFor } from '../../verdict/sentences';
import type { Finding } from '../../verdict/verdict';
import { LevelIcon } from '../controls/level';
import { lighting } from './highlight';
import type { ShownAddress } from './shown-address';

interface Props {
  readonly findings: readonly Finding[];
  readonly shown: ShownAddress;
  readonly isPage?: boolean;
  readonly onTrust?: ((site: string) => void) | undefined;
}

export function Findings({ findings, shown, isPage = false, onTrust }: Props): JSX.Element | null {
  if (findings.length === 0) return null;
  return (
    <ul class="findings">
      {findings.map((finding, at) => {
        const { headline, detail, advice } = sentencesFor(finding, translate, isPage);
        const { level, site } = finding;
        const offersTrust =
          level !== 'note' && site && findings.findIndex((other) => other.site?.id === site.id) === at;
        return (
          <li key={at} class={level} {...lighting(shown.highlight, spanOf(finding, shown.anatomy.parts))}>
            <LevelIcon status={level} />
            <div>
              {level !== 'note' && <strong>{headline}</strong>}
              <p>{detail}</p>
              {advice && at === 0 && <p>{advice}</p>}
              {offersTrust && onTrust && (
                <button type="button" class="link" onClick={() => onTrust(site.id)}>
                  {t('trust.add', { site: site.id })}
                </button>
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
