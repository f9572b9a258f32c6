import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { MOST_LINKS_SCANNED } from '../../platform/batch';
import { t } from '../../platform/i18n';
import { askFrame } from '../../platform/send';
import { isWarning } from '../../rules/finding';
import type { Judge } from '../../verdict/judge';
import { ExportBar } from '../controls/export-bar';
import { FilterField } from '../controls/filter-field';
import { useWindow } from '../controls/window';
import type { Frames } from './frames';
import { LinkDetail } from './link-detail';
import { LinkRowView, type LinkActions } from './link-row';
import { matchesFilter, usePageLinks, type PageLink } from './page-links';

const ROW_HEIGHT = 92;

interface Props {
  readonly tabId: number;
  readonly tabAddress: string;
  readonly frames: Frames;
  readonly judge: Judge;
  readonly onTrust: (site: string) => void;
}

function LinkList({
  links,
  actions,
  busy,
}: {
  links: readonly PageLink[];
  actions: LinkActions;
  busy: boolean;
}): JSX.Element {
  const { items, above, below, onScroll } = useWindow(links, ROW_HEIGHT);
  return (
    <div class="link-list" onScroll={onScroll}>
      <ul aria-busy={busy} style={{ paddingTop: `${above}px`, paddingBottom: `${below}px` }}>
        {items.map(([index, link]) => (
          <li
            key={`${link.frameId} ${link.id}`}
            class={`link-row ${isWarning(link.level) ? link.level : links[index - 1]?.site === link.site ? 'same-site' : ''}`}
            style={{ height: `${ROW_HEIGHT}px` }}
            aria-posinset={index + 1}
            aria-setsize={links.length}
          >
            <LinkRowView link={link} actions={actions} />
          </li>
        ))}
      </ul>
    </div>
  );
}

export function LinksView({ tabId, tabAddress, frames, judge, onTrust }: Props): JSX.Element {
  const { links, complete } = usePageLinks(tabId, tabAddress, frames, judge);
  const [filter, setFilter] = useState('');
  const [selected, setSelected] = useState<PageLink | null>(null);
  const [exporting, setExporting] = useState(false);
  const opener = useRef<Element | null>(null);
  const needle = filter.trim().toLowerCase();
  const matching = useMemo(
    () => (needle ? links.filter((link) => matchesFilter(link, needle)) : links),
    [links, needle],
  );
  const actions: LinkActions = {
    judge,
    onTrust,
    onLocate: ({ id, frameId }) => void askFrame(tabId, { type: 'locate', id }, frameId),
    onSelect(link) {
      opener.current = document.activeElement;
      setSelected(link);
    },
  };
  const back = (): void => {
    setSelected(null);
    requestAnimationFrame(() => opener.current instanceof HTMLElement && opener.current.focus());
  };
  const busy = !complete;
  return (
    <>
      {selected && <LinkDetail link={selected} actions={actions} onBack={back} />}
      <div class="links" inert={selected !== null}>
        <div class="toolbar">
          <FilterField value={filter} onInput={setFilter} />
          <span class="muted shown-count" role="status">
            {t('links.count', { count: matching.length })}
          </span>
          <button
            type="button"
            aria-expanded={exporting}
            disabled={matching.length === 0 || !complete}
            onClick={() => setExporting(!exporting)}
          >
            {t('export.title')}
          </button>
        </div>
        {exporting && <ExportBar links={() => matching.map((link) => ({ link, verdict: judge(link) }))} />}
        {frames.state === 'capped' && (
          <p class="notice">{t('links.capped', { count: MOST_LINKS_SCANNED })}</p>
        )}
        {matching.length > 0 ? (
          <LinkList key={needle} links={matching} actions={actions} busy={busy} />
        ) : (
          <p class="empty">{t(busy ? 'links.checking' : needle ? 'links.no-match' : 'links.none')}</p>
        )}
      </div>
    </>
  );
}
