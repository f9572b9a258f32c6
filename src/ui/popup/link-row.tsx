import { Crosshair } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { t, translate } from '../../platform/i18n';
import { isWarning } from '../../rules/finding';
import { maskSecrets } from '../../unwrap/secrets';
import { reveal } from '../../url/characters';
import type { Judge } from '../../verdict/judge';
import { lineFor, sentencesFor, forDisplay, hidesItsEnd, viaFor } from '../../verdict/sentences';
import { isTrusted, statusOf } from '../../verdict/verdict';
import type { OnTrust } from '../address/trust';
import { LevelIcon } from '../controls/level';
import { Raw } from '../controls/raw';
import { SiteName } from '../controls/site-name';
import type { PageLink } from './page-links';

export interface LinkActions {
  readonly judge: Judge;
  readonly onLocate: (link: PageLink) => void;
  readonly onSelect: (link: PageLink) => void;
  readonly onInspect: (link: PageLink) => void;
  readonly onTrust: OnTrust;
  /** Undefined unless the policy has an address for reports. */
  readonly onReport: ((link: PageLink) => void) | undefined;
}

export function titleOf({ text, title, role }: Pick<PageLink, 'text' | 'title' | 'role'>): string {
  if (role) return t(role === 'password-form' ? 'links.password-form' : 'links.form');
  return reveal(maskSecrets(text || title)) || t('links.no-text');
}

const LONGEST_LINE = 120;

/** A link that is written just as it opens needs one line for that, and a warning's headline takes the place of the other. */
const showsHref = ({ href, url, level }: PageLink): boolean =>
  url === null || (href !== url && !isWarning(level));

/** In pixels, as popup.css lays a row out. A warning has room for two lines of headline. */
export function heightOf(link: PageLink): number {
  const lines = 1 + Number(showsHref(link)) + Number(link.url !== null) + (isWarning(link.level) ? 2 : 0);
  return 38 + 18 * lines;
}

export function LinkRowView({ link, actions }: { link: PageLink; actions: LinkActions }): JSX.Element {
  const { judge, onLocate, onSelect, onTrust } = actions;
  const verdict = useMemo(() => judge(link), [judge, link]);
  const status = statusOf(verdict);
  const [worst] = verdict.findings;
  const sentences = worst && sentencesFor(worst, translate);
  const trustable = worst?.trust;
  const opens = maskSecrets(link.url ?? '');
  const title = titleOf(link);
  const absolute = link.url !== null && URL.parse(link.href)?.origin === URL.parse(link.url)?.origin;
  const via = viaFor(verdict.hops, translate);
  return (
    <>
      <div class="link-line">
        <LevelIcon status={status} />
        <button type="button" class="link-title" dir="auto" onClick={() => onSelect(link)}>
          {title}
        </button>
        {trustable && onTrust && (
          <button
            type="button"
            class="small"
            title={t('trust.add', { site: forDisplay(trustable) })}
            aria-label={t('trust.add', { site: forDisplay(trustable) })}
            onClick={() => onTrust(trustable, verdict.level === 'danger')}
          >
            {t('trust.short')}
          </button>
        )}
        <button
          type="button"
          class="icon"
          title={t('links.locate')}
          aria-label={t('links.locate')}
          onClick={() => onLocate(link)}
        >
          <Crosshair size={14} aria-hidden />
        </button>
      </div>
      {isWarning(verdict.level) && (
        <p class={`headline ${status}`} title={worst && lineFor(worst, translate)}>
          {sentences?.headline}
        </p>
      )}
      <div class={`link-line verdict-line ${status}`}>
        {status === 'invalid' ? (
          <span title={sentences?.detail}>{sentences?.detail}</span>
        ) : (
          // A warning may be about a site on the way, and that is the one which "Trust" is for.
          <span class="site-end">
            <SiteName id={isWarning(verdict.level) ? (worst?.site?.id ?? '') : link.site} />
          </span>
        )}
        {status === 'note' && verdict.findings.some(hidesItsEnd) && (
          <span class="muted">{t('level.hidden')}</span>
        )}
        {isTrusted(status) && <span class="muted">{t(`level.${status}`)}</span>}
        {link.isHidden && (
          <span class="chip" title={t('links.not-counted')}>
            {t('links.hidden-tag')}
          </span>
        )}
        {via && !isWarning(verdict.level) && <span class="muted">{via}</span>}
      </div>
      {showsHref(link) && (
        <div class="link-line">
          <span class="tag">
            {t(link.url === null ? 'links.written' : absolute ? 'links.absolute' : 'links.relative')}
          </span>
          <Raw text={maskSecrets(link.href, verdict.address.context).slice(0, LONGEST_LINE)} />
        </div>
      )}
      {link.url !== null && (
        <div class="link-line">
          <span class="tag">{t('links.opens')}</span>
          <span class="keep-end">
            <Raw text={opens.slice(-LONGEST_LINE)} />
          </span>
          {link.pings.length > 0 && (
            <span
              class="target"
              title={[t('links.pings'), ...link.pings.map((ping) => forDisplay(maskSecrets(ping)))].join(
                '\n',
              )}
            >
              ping
            </span>
          )}
          {link.target !== '_self' && (
            <span class="target" title={t('links.target')}>
              {reveal(maskSecrets(link.target))}
            </span>
          )}
        </div>
      )}
    </>
  );
}
