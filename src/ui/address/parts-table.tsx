import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { t } from '../../platform/i18n';
import { partText, type PartKind } from '../../url/parts';
import { isSpecial, isWeb } from '../../url/scheme';
import { Raw } from '../controls/raw';
import { HostRows } from './host-rows';
import { ExpiryLine } from './moment';
import { openValues } from './opened-values';
import { PathValue, Segments, Values } from './path-and-query';
import { Lesson, PartRow } from './row';
import type { ShownAddress } from './shown-address';
import { Escapes } from './value';

interface Props {
  readonly shown: ShownAddress;
  readonly onOpen: (href: string) => void;
  readonly isRoomy?: boolean;
}

/** Every part of a URL, each with a line of explanation, and with all that its values hold. */
export function PartsTable({ shown, onOpen, isRoomy = false }: Props): JSX.Element {
  const { anatomy, highlight, original, unmasked } = shown;
  const trees = useMemo(() => openValues(shown), [anatomy]);
  const actions = { onOpen, onReveal: shown.toggleSecrets, isRoomy };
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
    <>
      <ExpiryLine url={original.url} />
      <dl class="parts">
        {scheme && (
          <PartRow name="part.scheme" copy={scheme.read} {...about('scheme')}>
            <Raw text={scheme.written ?? scheme.read} longest={60} />
            <Lesson>
              {t(`scheme.${scheme.name}`)}{' '}
              {scheme.encrypted !== null && t(scheme.encrypted ? 'scheme.encrypted' : 'scheme.unencrypted')}{' '}
              {defaultPort !== null && t('scheme.port', { port: defaultPort })} {t(`scheme.${scheme.role}`)}
            </Lesson>
          </PartRow>
        )}
        {username && (
          <PartRow
            name="part.username"
            copy={copyOf('username', original.url?.username)}
            {...about('username')}
          >
            <Raw text={username.decoded} longest={300} />
            <Lesson>{t('address.username')}</Lesson>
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
            <Lesson>{t('address.password')}</Lesson>
          </PartRow>
        )}
        <HostRows shown={shown} />
        {port && (
          <PartRow name="part.port" copy={port.written ?? port.read} {...about('port')}>
            <Raw text={port.written ?? port.read} longest={60} />
            <Lesson>{t(portKey, { port: defaultPort ?? '' })}</Lesson>
          </PartRow>
        )}
        {path && (
          <PartRow name="part.path" copy={copyOf('path', original.url?.pathname)} {...about('path')}>
            <PathValue
              path={path}
              toServer={toServer}
              opaque={scheme !== null && (!host || scheme.name === 'blob') && !path.read.startsWith('/')}
            />
            <Values trees={trees.path} actions={actions} />
          </PartRow>
        )}
        {params && (
          <PartRow name="part.params" copy={copyOf('params')} {...about('params')}>
            <Raw text={params.decoded} />
            <Lesson>{t('address.params')}</Lesson>
            <Escapes value={params} />
          </PartRow>
        )}
        {query.length > 0 && (
          <PartRow
            name="part.query"
            copy={copyOf('query', original.url?.search.slice(1))}
            {...about('query')}
          >
            <Values trees={trees.query} pairs={query} actions={actions} />
            <Lesson>
              {t(toServer ? 'query.sent' : scheme?.name === 'mailto' ? 'query.mail' : 'query.not-sent')}
            </Lesson>
          </PartRow>
        )}
        {fragment && (
          <PartRow name="part.fragment" copy={copyOf('fragment')} {...about('fragment')}>
            {route ? (
              <div class="route">
                <Segments segments={route.segments} />
                <Values trees={trees.routeQuery} pairs={route.query} actions={actions} />
              </div>
            ) : (
              !trees.fragment[0] && <Raw text={fragment.decoded} longest={600} />
            )}
            <Values trees={trees.fragment} actions={actions} />
            <Lesson>{t(toServer ? 'address.fragment' : 'address.fragment-for-app')}</Lesson>
            {!route && !trees.fragment[0] && <Escapes value={fragment} />}
          </PartRow>
        )}
      </dl>
    </>
  );
}
