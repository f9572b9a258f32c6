import type { JSX } from 'preact';
import { t } from '../../platform/i18n';
import type { Anatomy } from '../../url/anatomy';
import type { Path } from '../../url/path';
import type { QueryPair } from '../../url/query';
import { readTimestamp } from '../../url/timestamp';
import { Raw } from '../controls/raw';
import { Sentence } from '../controls/sentence';
import { Explanation } from './row';
import { Decoder, Escapes } from './value';

/** Past this many segments or pairs, a count stands for the rest. */
const MOST_ITEMS = 100;

export type OnOpen = ((href: string) => void) | undefined;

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
        <Raw text={opaque ? segments.map(({ decoded }) => decoded).join('/') : '/'} />
      ) : (
        <Segments segments={segments} />
      )}
      <More items={segments} />
      <Explanation>
        <Sentence id={explanation} values={{ name: <Raw text={fileName ?? ''} longest={120} /> }} />
      </Explanation>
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

function Pair({ pair: { name, value, remarks }, onOpen }: { pair: QueryPair; onOpen: OnOpen }): JSX.Element {
  const moment = readTimestamp(value.decoded)?.toISOString().slice(0, 19).replace('T', ' ');
  return (
    <li>
      <b>
        <Raw text={name.decoded} longest={120} />
      </b>
      {!remarks.includes('bare') && <Raw text={` = ${value.decoded}`} longest={600} />}
      <Escapes value={name} />
      <Escapes value={value} />
      {moment && <Explanation>{t('query.timestamp', { moment })}</Explanation>}
      {remarks.map((remark) => (
        <Explanation key={remark}>{t(`query.${remark}`)}</Explanation>
      ))}
      {onOpen && <Decoder text={value.decoded} onOpen={onOpen} />}
    </li>
  );
}

export function Pairs({ query, onOpen }: { query: readonly QueryPair[]; onOpen: OnOpen }): JSX.Element {
  return (
    <>
      <ul class="pairs">
        {query.slice(0, MOST_ITEMS).map((pair, at) => (
          <Pair key={at} pair={pair} onOpen={onOpen} />
        ))}
      </ul>
      <More items={query} />
    </>
  );
}
