import type { JSX } from 'preact';
import { t } from '../../platform/i18n';
import type { Anatomy } from '../../url/anatomy';
import type { PartKind } from '../../url/parts';
import type { QueryPair } from '../../url/query';
import { Raw } from '../controls/raw';
import { HostRows } from './host-rows';
import { Explanation, Row } from './row';
import type { ShownAddress } from './shown-address';
import { Decoder, Escapes } from './value';

/** Past this many segments or pairs, a count stands for the rest. */
const MOST_ITEMS = 100;

type OnOpen = ((href: string) => void) | undefined;

function More({ items }: { items: readonly unknown[] }): JSX.Element | null {
  return items.length > MOST_ITEMS ? (
    <Explanation>{t('more.items', { count: items.length - MOST_ITEMS })}</Explanation>
  ) : null;
}

function PathValue({ path, opaque }: { path: NonNullable<Anatomy['path']>; opaque: boolean }): JSX.Element {
  const { segments, fileName, written, read } = path;
  const odd = segments.find(({ problem, decodedFully }) => problem !== null || decodedFully !== null);
  const hasDots = !opaque && segments.some(({ dots }) => dots);
  const explanation = opaque
    ? 'path.opaque'
    : segments.length === 0
      ? 'path.root'
      : fileName
        ? 'path.file'
        : 'path.plain';
  return (
    <>
      {opaque || segments.length === 0 ? (
        <Raw text={opaque ? segments.map(({ decoded }) => decoded).join('/') : '/'} />
      ) : (
        <span class="segments">
          {segments.slice(0, MOST_ITEMS).map(({ decoded, dots }, at) => (
            <span key={at} class={dots ? 'dots' : undefined}>
              <Raw text={decoded} longest={300} />
            </span>
          ))}
        </span>
      )}
      <More items={segments} />
      <Explanation>
        {t(explanation)} {explanation === 'path.file' && <Raw text={fileName ?? ''} longest={120} />}
      </Explanation>
      {hasDots && <Explanation>{t('path.dots')}</Explanation>}
      {written !== undefined && written !== read && (
        <Explanation>
          {t('address.reads-as')} <Raw text={read} longest={300} />
        </Explanation>
      )}
      {odd && <Escapes value={odd} />}
    </>
  );
}

function Pair({ pair: { name, value, remarks }, onOpen }: { pair: QueryPair; onOpen: OnOpen }): JSX.Element {
  return (
    <li>
      <b>
        <Raw text={name.decoded} longest={120} />
      </b>
      {!remarks.includes('bare') && <Raw text={` = ${value.decoded}`} longest={600} />}
      <Escapes value={name} />
      <Escapes value={value} />
      {remarks.map((remark) => (
        <Explanation key={remark}>{t(`query.${remark}`)}</Explanation>
      ))}
      {onOpen && <Decoder text={value.decoded} onOpen={onOpen} />}
    </li>
  );
}

/** Every part of a URL, each with a line of explanation. With `onOpen`, values can be decoded in place. */
export function PartsTable({ shown, onOpen }: { shown: ShownAddress; onOpen?: OnOpen }): JSX.Element {
  const { anatomy, address, highlight, secret } = shown;
  const { scheme, username, password, host, port, path, params, query, fragment } = anatomy;
  const about = (kind: PartKind): Pick<Parameters<typeof Row>[0], 'span' | 'highlight'> => ({
    span: anatomy.parts.find((part) => part.kind === kind),
    highlight,
  });
  const querySpan = about('query').span;
  const defaultPort = scheme?.defaultPort ?? null;
  const portKey =
    defaultPort === null
      ? 'port.plain'
      : Number(port?.read || defaultPort) === defaultPort
        ? 'port.default'
        : 'port.other';
  return (
    <dl class="parts">
      {scheme && (
        <Row name="part.scheme" copy={scheme.read} {...about('scheme')}>
          <Raw text={scheme.written ?? scheme.read} longest={60} />
          <Explanation>
            {t(`scheme.${scheme.name}`)}{' '}
            {scheme.encrypted !== null && t(scheme.encrypted ? 'scheme.encrypted' : 'scheme.unencrypted')}{' '}
            {defaultPort !== null && t('scheme.port', { port: defaultPort })} {t(`scheme.${scheme.role}`)}
          </Explanation>
        </Row>
      )}
      {username && (
        <Row name="part.username" copy={username.decoded} {...about('username')}>
          <Raw text={username.decoded} longest={300} />
          <Explanation>{t('address.username')}</Explanation>
          <Escapes value={username} />
        </Row>
      )}
      {password && (
        <Row name="part.password" copy={secret?.password ?? password.decoded} {...about('password')}>
          <Raw text={password.decoded} longest={120} />
          <Explanation>{t('address.password')}</Explanation>
        </Row>
      )}
      <HostRows shown={shown} />
      {port && (
        <Row name="part.port" copy={port.written ?? port.read} {...about('port')}>
          <Raw text={port.written ?? port.read} longest={60} />
          <Explanation>{t(portKey, { port: defaultPort ?? '' })}</Explanation>
        </Row>
      )}
      {path && (
        <Row name="part.path" copy={path.written ?? path.read} {...about('path')}>
          <PathValue
            path={path}
            opaque={scheme !== null && (!host || scheme.name === 'blob') && !path.read.startsWith('/')}
          />
        </Row>
      )}
      {params && (
        <Row name="part.params" copy={params.written} {...about('params')}>
          <Raw text={params.decoded} />
          <Explanation>{t('address.params')}</Explanation>
          <Escapes value={params} />
        </Row>
      )}
      {query.length > 0 && (
        <Row
          name="part.query"
          copy={
            querySpan
              ? address.written.slice(querySpan.start, querySpan.end)
              : (address.url?.search.slice(1) ?? '')
          }
          {...about('query')}
        >
          <ul class="pairs">
            {query.slice(0, MOST_ITEMS).map((pair, at) => (
              <Pair key={at} pair={pair} onOpen={onOpen} />
            ))}
          </ul>
          <More items={query} />
          <Explanation>{t('query.sent')}</Explanation>
        </Row>
      )}
      {fragment && (
        <Row name="part.fragment" copy={fragment.written} {...about('fragment')}>
          <Raw text={fragment.decoded} longest={600} />
          <Explanation>{t('address.fragment')}</Explanation>
          <Escapes value={fragment} />
          {onOpen && <Decoder text={fragment.decoded} onOpen={onOpen} />}
        </Row>
      )}
    </dl>
  );
}
