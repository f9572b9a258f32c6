import type { JSX } from 'preact';
import { t } from '../../platform/i18n';
import { partText, type PartKind } from '../../url/parts';
import { isSpecial, isWeb } from '../../url/scheme';
import { Raw } from '../controls/raw';
import { HostRows } from './host-rows';
import { Pairs, PathValue, Segments, type OnOpen } from './path-and-query';
import { Explanation, PartRow } from './row';
import type { ShownAddress } from './shown-address';
import { Decoder, Escapes } from './value';

/** Every part of a URL, each with a line of explanation. With `onOpen`, values can be decoded in place. */
export function PartsTable({ shown, onOpen }: { shown: ShownAddress; onOpen?: OnOpen }): JSX.Element {
  const { anatomy, highlight, original, unmasked } = shown;
  const { scheme, username, password, host, port, path, params, query, fragment, route } = anatomy;
  const about = (kind: PartKind): Pick<Parameters<typeof PartRow>[0], 'span' | 'highlight'> => ({
    span: anatomy.parts.find((part) => part.kind === kind),
    highlight,
  });
  /**
   * Copies the real text, even if it is masked on screen. A part that comes from the base isn't in the written URL, so
   * `inherited` supplies it.
   */
  const copyOf =
    (kind: PartKind, inherited = '') =>
    (): string =>
      partText(original.written, unmasked().parts, kind) ?? inherited;
  const toServer = isWeb(scheme?.read ?? 'https');
  const defaultPort = scheme?.defaultPort ?? null;
  const portKey =
    defaultPort === null
      ? 'port.plain'
      : Number(port?.read || defaultPort) === defaultPort
        ? isSpecial(scheme?.read ?? '')
          ? 'port.default'
          : 'port.default-kept'
        : 'port.other';
  return (
    <dl class="parts">
      {scheme && (
        <PartRow name="part.scheme" copy={scheme.read} {...about('scheme')}>
          <Raw text={scheme.written ?? scheme.read} longest={60} />
          <Explanation>
            {t(`scheme.${scheme.name}`)}{' '}
            {scheme.encrypted !== null && t(scheme.encrypted ? 'scheme.encrypted' : 'scheme.unencrypted')}{' '}
            {defaultPort !== null && t('scheme.port', { port: defaultPort })} {t(`scheme.${scheme.role}`)}
          </Explanation>
        </PartRow>
      )}
      {username && (
        <PartRow
          name="part.username"
          copy={copyOf('username', original.url?.username)}
          {...about('username')}
        >
          <Raw text={username.decoded} longest={300} />
          <Explanation>{t('address.username')}</Explanation>
          <Escapes value={username} />
        </PartRow>
      )}
      {password && (
        <PartRow
          name="part.password"
          copy={copyOf('password', original.url?.password)}
          {...about('password')}
        >
          <Raw text={password.decoded} longest={120} />
          <Explanation>{t('address.password')}</Explanation>
        </PartRow>
      )}
      <HostRows shown={shown} />
      {port && (
        <PartRow name="part.port" copy={port.written ?? port.read} {...about('port')}>
          <Raw text={port.written ?? port.read} longest={60} />
          <Explanation>{t(portKey, { port: defaultPort ?? '' })}</Explanation>
        </PartRow>
      )}
      {path && (
        <PartRow name="part.path" copy={copyOf('path', original.url?.pathname)} {...about('path')}>
          <PathValue
            path={path}
            toServer={toServer}
            opaque={scheme !== null && (!host || scheme.name === 'blob') && !path.read.startsWith('/')}
          />
        </PartRow>
      )}
      {params && (
        <PartRow name="part.params" copy={copyOf('params')} {...about('params')}>
          <Raw text={params.decoded} />
          <Explanation>{t('address.params')}</Explanation>
          <Escapes value={params} />
        </PartRow>
      )}
      {query.length > 0 && (
        <PartRow name="part.query" copy={copyOf('query', original.url?.search.slice(1))} {...about('query')}>
          <Pairs query={query} onOpen={onOpen} />
          <Explanation>
            {t(toServer ? 'query.sent' : scheme?.name === 'mailto' ? 'query.mail' : 'query.not-sent')}
          </Explanation>
        </PartRow>
      )}
      {fragment && (
        <PartRow name="part.fragment" copy={copyOf('fragment')} {...about('fragment')}>
          <Raw text={fragment.decoded} longest={600} />
          <Explanation>{t(toServer ? 'address.fragment' : 'address.fragment-for-app')}</Explanation>
          {route && toServer && (
            <div class="route">
              <Explanation>{t('address.route')}</Explanation>
              <Segments segments={route.segments} />
              <Pairs query={route.query} onOpen={onOpen} />
            </div>
          )}
          <Escapes value={fragment} />
          {onOpen && <Decoder text={fragment.decoded} onOpen={onOpen} />}
        </PartRow>
      )}
    </dl>
  );
}
