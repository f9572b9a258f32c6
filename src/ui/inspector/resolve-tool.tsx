import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cleanPasted } from '../../input/clean';
import { t } from '../../platform/i18n';
import { maskSecrets } from '../../unwrap/secrets';
import { readAddress } from '../../url/address';
import { explainResolution, type Resolution } from '../../url/resolution';
import { CopyButton } from '../controls/copy-button';
import { Raw } from '../controls/raw';
import { TextField } from '../controls/text-field';

function Step({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <li>
      <h2>{title}</h2>
      {children}
    </li>
  );
}

function Line({ label, text, remark }: { label: string; text: string; remark?: string }): JSX.Element {
  return (
    <div class="step-line">
      <span class="muted">{label}</span>
      <Raw text={text} longest={400} />
      {remark && <span class="chip">{remark}</span>}
    </div>
  );
}

function Steps({
  resolution: { sources, merge, dotSteps, assembled, result },
  exact,
}: {
  /** Computed from the masked inputs, since secrets can be masked only in a whole URL, not in its pieces. */
  resolution: Resolution;
  exact: string;
}): JSX.Element {
  return (
    <ol class="steps">
      <Step title={t('resolve.sources')}>
        {sources.map(({ part, from, value }) => (
          <Line key={part} label={t(`part.${part}`)} text={value} remark={t(`resolve.from.${from}`)} />
        ))}
      </Step>
      {merge && (
        <Step title={t('resolve.merge')}>
          <Line label={t('resolve.kept')} text={merge.kept} />
          {merge.dropped && <Line label={t('resolve.dropped')} text={merge.dropped} />}
          <Line label={t('resolve.added')} text={merge.added} />
        </Step>
      )}
      {dotSteps.length > 0 && (
        <Step title={t('resolve.dots')}>
          {dotSteps.map(({ dots, removes, leaves }, at) => (
            <Line
              key={at}
              label={t(
                dots === '.' ? 'resolve.dot' : removes === null ? 'resolve.at-root' : 'resolve.removes',
                { segment: removes?.slice(0, 40) ?? '' },
              )}
              text={leaves}
            />
          ))}
        </Step>
      )}
      {assembled !== result && (
        <Step title={t('resolve.tidy')}>
          <Line label={t('resolve.before')} text={assembled} />
        </Step>
      )}
      <Step title={t('resolve.result')}>
        <p class="output" role="status">
          <Raw text={result} />
          <CopyButton label={t('copy.part', { part: t('resolve.result') })} text={() => exact} />
        </p>
      </Step>
    </ol>
  );
}

export function ResolveTool(): JSX.Element {
  const [reference, setReference] = useState('');
  const [baseInput, setBaseInput] = useState('');
  const base = readAddress(cleanPasted(baseInput, false).href).url;
  const hasBase = baseInput.trim() !== '';
  const resolution = explainResolution(reference, base);
  const masked = explainResolution(maskSecrets(reference), base && URL.parse(maskSecrets(base.href)));
  return (
    <>
      <div class="field-pair">
        <TextField
          id="reference"
          label={t('resolve.reference')}
          placeholder={t('resolve.reference-example')}
          value={reference}
          onInput={setReference}
        />
        <TextField
          id="base"
          label={t('part.base')}
          placeholder={t('resolve.base-example')}
          value={baseInput}
          onInput={setBaseInput}
        />
      </div>
      {!hasBase && reference === '' ? (
        <p class="empty">{t('resolve.nothing')}</p>
      ) : (hasBase && !base) || 'problem' in resolution ? (
        <p class="problem" role="status">
          {'problem' in resolution && (base || !hasBase)
            ? t(`finding.invalid.${resolution.problem}`)
            : t('resolve.bad-base')}
        </p>
      ) : (
        !('problem' in masked) && <Steps resolution={masked} exact={resolution.result} />
      )}
    </>
  );
}
