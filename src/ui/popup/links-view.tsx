import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { MOST_LINKS_SCANNED } from '../../platform/batch';
import { t } from '../../platform/i18n';
import type { Profile } from '../../platform/profile';
import { isWarning } from '../../rules/finding';
import { dropPasswords } from '../../unwrap/secrets';
import type { OnTrust } from '../address/trust';
import { Checkbox } from '../controls/checkbox';
import { CopyButton } from '../controls/copy-button';
import { ExportMenu } from '../controls/export-menu';
import { FilterField } from '../controls/filter-field';
import { useWindow } from '../controls/window';
import type { Frames } from './frames';
import { inspect, report } from './hand-over';
import { LinkDetail } from './link-detail';
import { matchesFilter } from './link-filter';
import { folded, inPlacesOf, keyOf } from './link-order';
import { heightOf, LinkRowView, type LinkActions } from './link-row';
import { useLocate } from './locate';
import { usePageLinks, type PageLink } from './page-links';

interface Props {
  readonly tabId: number;
  readonly tabAddress: string;
  readonly frames: Frames;
  readonly isLoading: boolean;
  readonly profile: Profile;
  readonly onTrust: OnTrust;
}

/** One URL a line, once each. A script is no address. */
function urlsOf(links: readonly PageLink[]): string {
  const urls = links.flatMap(({ url }) => (url && !url.startsWith('javascript:') ? dropPasswords(url) : []));
  return [...new Set(urls)].join('\n');
}

function LinkList({
  links: newest,
  actions,
  busy,
}: {
  links: readonly PageLink[];
  actions: LinkActions;
  busy: boolean;
}): JSX.Element {
  const [isPointedAt, setPointedAt] = useState(false);
  const last = useRef<ReturnType<typeof inPlacesOf<PageLink>>>(newest);
  // Keep the rows in place while the pointer is over the list, or a click could land on another link's button.
  const links = useMemo<typeof last.current>(
    () => (last.current = isPointedAt ? inPlacesOf(last.current, newest) : newest),
    [newest, isPointedAt],
  );
  const { items, above, below, onScroll } = useWindow(links, heightOf);
  return (
    <div
      class="link-list"
      onScroll={onScroll}
      onPointerMove={() => setPointedAt(true)}
      onPointerLeave={() => setPointedAt(false)}
    >
      <ul aria-busy={busy} style={{ paddingTop: `${above}px`, paddingBottom: `${below}px` }}>
        {items.map(([index, link]) => (
          <li
            key={keyOf(link)}
            class={`link-row ${link.isGone ? 'gone' : isWarning(link.level) ? link.level : links[index - 1]?.site === link.site ? 'same-site' : ''}`}
            style={{ height: `${heightOf(link)}px` }}
            aria-posinset={index + 1}
            aria-setsize={links.length}
          >
            {link.isGone ? t('links.gone') : <LinkRowView link={link} actions={actions} />}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function LinksView({ tabId, tabAddress, frames, isLoading, profile, onTrust }: Props): JSX.Element {
  const { judge, policy } = profile;
  const { links, complete } = usePageLinks(tabId, tabAddress, frames, judge);
  const [filter, setFilter] = useState('');
  const [chosen, setSelected] = useState<PageLink | null>(null);
  // Close the detail view when its link is gone, such as after the page navigates.
  const selected = useMemo(
    () =>
      (chosen && links.find((link) => keyOf(link) === keyOf(chosen) && link.href === chosen.href)) ?? null,
    [chosen, links],
  );
  const [isUnfolded, setUnfolded] = useState(false);
  const [warningsOnly, setWarningsOnly] = useState(false);
  const [locate, located] = useLocate(tabId);
  const opener = useRef<Element | null>(null);
  const needle = filter.trim().toLowerCase();
  const matching = useMemo(
    () =>
      links.filter(
        (link) => (!warningsOnly || isWarning(link.level)) && (!needle || matchesFilter(link, needle, judge)),
      ),
    [links, needle, warningsOnly, judge],
  );
  const shown = useMemo(
    () => (isUnfolded || needle ? matching : folded(matching)),
    [matching, isUnfolded, needle],
  );
  const actions: LinkActions = {
    judge,
    onTrust,
    onInspect: (link) => void inspect(tabId, link),
    onReport: policy.reportAddress ? (link) => void report(tabId, [link]) : undefined,
    onLocate: locate,
    onSelect(link) {
      opener.current = document.activeElement;
      setSelected(link);
    },
  };
  const back = (): void => {
    setSelected(null);
    requestAnimationFrame(() => opener.current instanceof HTMLElement && opener.current.focus());
  };
  const loads = frames.state === 'loading' || (isLoading && frames.state === 'silent');
  const whyEmpty = loads
    ? 'links.loading'
    : links.length > 0
      ? 'links.no-match'
      : complete
        ? 'links.none'
        : 'links.checking';
  return (
    <>
      {selected && <LinkDetail link={selected} actions={actions} onBack={back} />}
      <div class="links" inert={selected !== null}>
        <div class="toolbar">
          <FilterField value={filter} onInput={setFilter} />
          <span class="muted shown-count" role="status">
            {t('links.count', { count: matching.length })}
          </span>
          <ExportMenu
            isReady={matching.length > 0 && complete}
            links={() => matching.map((link) => ({ link, verdict: judge(link) }))}
            filtered={
              matching.length < links.length ? { count: matching.length, total: links.length } : undefined
            }
          />
        </div>
        <div class="under-filter">
          <Checkbox label={t('inspector.warnings-only')} checked={warningsOnly} onChange={setWarningsOnly} />
          {matching.length > 0 && complete && (
            <CopyButton worded label={t('links.copy')} text={() => urlsOf(matching)} />
          )}
        </div>
        {frames.state === 'capped' && (
          <p class="notice">{t('links.capped', { count: MOST_LINKS_SCANNED })}</p>
        )}
        {matching.length > 0 ? (
          <LinkList key={`${needle} ${warningsOnly}`} links={shown} actions={actions} busy={!complete} />
        ) : (
          <p class="empty">{t(whyEmpty)}</p>
        )}
        {shown.length < matching.length && (
          <button type="button" class="link unfold" onClick={() => setUnfolded(true)}>
            {t('links.unfold', { count: matching.length - shown.length })}
          </button>
        )}
      </div>
      {located}
    </>
  );
}
