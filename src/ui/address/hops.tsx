import type { JSX } from 'preact';
import { t } from '../../platform/i18n';
import type { Hop } from '../../unwrap/hop';
import { carriedBy } from '../../unwrap/carried';
import { Raw } from '../controls/raw';
import { SiteName } from '../controls/site-name';
import type { ShownAddress } from './shown-address';

interface Props {
  readonly hops: readonly Hop[];
  readonly shown: ShownAddress;
  /** Opens a URL in the inspector. Nothing is ever fetched. */
  readonly onOpen?: ((href: string) => void) | undefined;
}

const MOST_CARRIED = 10;

/** The chain from a wrapped link to its destination, and on to the URLs in the destination's path. */
export function Hops({ hops, shown, onOpen }: Props): JSX.Element | null {
  const last = hops.at(-1);
  const carried =
    last && !last.wrapper
      ? carriedBy(last.address.url)
          .filter(({ part }) => part === 'path')
          .slice(0, MOST_CARRIED)
      : [];
  if (hops.length + carried.length < 2) return null;
  const steps = [
    // A link that is its own destination is on show already.
    ...(hops.length > 1 ? hops : []).map(({ address, site, wrapper }) => ({
      address,
      site: site?.id,
      role: wrapper?.name ?? t('hops.destination'),
      carried: false,
    })),
    ...carried.map(({ address }) => ({
      address,
      site: address.url.hostname,
      role: t('hops.carried'),
      carried: true,
    })),
  ];
  return (
    <ol class="hops" aria-label={t('hops.title')}>
      {steps.map(({ address, site, role, carried }, at) => (
        <li key={at} class={carried ? 'carried' : undefined}>
          <div class="hop-head">
            {site && <SiteName id={site} />}
            <span class="muted">{role}</span>
            {onOpen && (at > 0 || carried) && (
              <button
                type="button"
                class="link"
                aria-label={t('hops.open-label', { site: site ?? role })}
                onClick={() => onOpen(address.written)}
              >
                {t('hops.open')}
              </button>
            )}
          </div>
          <Raw text={shown.mask(address.url.href)} longest={160} />
        </li>
      ))}
    </ol>
  );
}
