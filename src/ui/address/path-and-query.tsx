import type { JSX } from 'preact';
import { t } from '../../platform/i18n';
import type { ValueTree } from '../../unwrap/value-tree';
import type { Anatomy } from '../../url/anatomy';
import type { Path } from '../../url/path';
import type { QueryPair } from '../../url/query';
import { Raw } from '../controls/raw';
import { Sentence } from '../controls/sentence';
import { MOST_ITEMS } from './opened-values';
import { Explanation, Lesson } from './row';
import { Escapes, Value, type ValueActions } from './value';

function More({ items }: { items: readonly unknown[] }): JSX.Element | null {
  return items.length > MOST_ITEMS ? (
    <Explanation>{t('more.items', { count: items.length - MOST_ITEMS })}</Explanation>
  ) : null;
}

export function Segments({ segments }: Pick<Path, 'segments'>): JSX.Element {
  return (
    <span class="segments">
      {segments.slice(0, MOST_ITEMS).map(({ decoded, dots }, at) => (
        <span key={at} class={dots ? 'dots' : undefined}>
          <Raw text={decoded} longest={300} />
        </span>
      ))}
    </span>
  );
}

export function PathValue({
  path,
  opaque,
  toServer,
}: {
  path: NonNullable<Anatomy['path']>;
  opaque: boolean;
  toServer: boolean;
}): JSX.Element {
  const { segments, fileName, written, read } = path;
  const odd = segments.find(({ problem, decodedFully }) => problem !== null || decodedFully !== null);
  const hasDots = !opaque && segments.some(({ dots }) => dots);
  const explanation = opaque
    ? 'path.opaque'
    : fileName
      ? 'path.file'
      : !toServer
        ? 'path.other'
        : segments.length === 0
          ? 'path.root'
          : 'path.plain';
  return (
    <>
      {opaque || segments.length === 0 ? (
        <Raw text={opaque ? segments.map(({ decoded }) => decoded).join('/') : '/'} longest={300} />
      ) : (
        <Segments segments={segments} />
      )}
      <More items={segments} />
      <Lesson>
        <Sentence id={explanation} values={{ name: <Raw text={fileName ?? ''} longest={120} /> }} />
      </Lesson>
      {hasDots && <Explanation>{t('path.dots')}</Explanation>}
      {written !== undefined && written !== read && (
        <Explanation>
          <Sentence id="address.reads-as" values={{ text: <Raw text={read} longest={300} /> }} />
        </Explanation>
      )}
      {odd && <Escapes value={odd} />}
    </>
  );
}

/** How a pair is written. What servers may disagree on is not left to this. */
function lessonOn({ name, value, remarks }: QueryPair): JSX.Element | null {
  const asides = remarks.filter((remark) => remark !== 'repeated').map((remark) => t(`query.${remark}`));
  const isEscaped = name.written !== name.decoded || value.written !== value.decoded;
  if (!isEscaped && asides.length === 0) return null;
  const written = name.written === name.decoded ? value.written : `${name.written}=${value.written}`;
  return (
    <>
      {isEscaped && <Sentence id="escapes.written" values={{ text: <Raw text={written} longest={160} /> }} />}{' '}
      {asides.join(' ')}
    </>
  );
}

interface Props {
  readonly trees: readonly ValueTree[];
  /** The pairs that the trees were opened from, if they were. */
  readonly pairs?: readonly QueryPair[];
  readonly actions: ValueActions;
}

export function Values({ trees, pairs = [], actions }: Props): JSX.Element | null {
  if (trees.length === 0) return null;
  return (
    <>
      <ul class="pairs">
        {trees.map((tree, at) => {
          const pair = pairs[at];
          const problem = pair?.name.problem ?? pair?.value.problem;
          return (
            <Value
              key={at}
              tree={tree}
              actions={actions}
              isBare={pair?.remarks.includes('bare') ?? false}
              lesson={pair && lessonOn(pair)}
            >
              {problem && <Explanation>{t(`escapes.${problem}`)}</Explanation>}
              {pair?.remarks.includes('repeated') && <Explanation>{t('query.repeated')}</Explanation>}
            </Value>
          );
        })}
      </ul>
      <More items={pairs} />
    </>
  );
}
