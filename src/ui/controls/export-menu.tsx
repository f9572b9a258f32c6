import { ChevronDown, Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Format } from '../../export/formats';
import type { Judged } from '../../export/records';
import type { Unread } from '../../input/found';
import { t, translate } from '../../platform/i18n';
import { Checkbox } from './checkbox';
import { CopyButton } from './copy-button';
import { download } from './download';

const FORMATS: readonly Format[] = ['json', 'csv', 'txt'];

interface Props {
  /** Each part that was not read comes after the links of its mail or file. */
  readonly links: () => readonly (Judged | Unread)[];
  /** Offers "Copy indicators". */
  readonly indicators?: ((isExact: boolean) => string) | undefined;
  /** False while the links are still coming in. */
  readonly isReady?: boolean;
  /** How many of all the links a filter has left. */
  readonly filtered?: { readonly count: number; readonly total: number } | undefined;
}

export function ExportMenu({ links, indicators, filtered, isReady = true }: Props): JSX.Element {
  const [isExact, setExact] = useState(false);
  const note = filtered && t('export.filtered', filtered);
  const content = async (format: Format): Promise<string> => {
    // The CSV writer is large, and the popup should open without it.
    const [{ formatRecords }, { recordsOf }] = await Promise.all([
      import('../../export/formats'),
      import('../../export/safe-records'),
    ]);
    const detail = isExact ? 'exact' : format === 'txt' ? 'brief' : 'masked';
    return formatRecords(recordsOf(links(), translate, detail), format, translate, note);
  };
  const [isOpen, setOpen] = useState(false);
  const menu = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const closeFromOutside = ({ target }: Event): unknown =>
      menu.current?.contains(target as Node) || setOpen(false);
    const stop = new AbortController();
    for (const type of ['pointerdown', 'focusin']) document.addEventListener(type, closeFromOutside, stop);
    return () => stop.abort();
  }, []);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !isOpen) return;
    event.preventDefault();
    setOpen(false);
    menu.current?.querySelector('button')?.focus();
  };
  return (
    <div class="menu" ref={menu} onKeyDown={onKeyDown}>
      <button type="button" aria-expanded={isOpen} disabled={!isReady} onClick={() => setOpen(!isOpen)}>
        {t('export.title')}
        <ChevronDown size={14} aria-hidden />
      </button>
      {isOpen && (
        <div class="export" role="group" aria-label={t('export.title')}>
          {FORMATS.map((format) => (
            <button
              key={format}
              type="button"
              onClick={() => void content(format).then((text) => download(`whereto.${format}`, text))}
            >
              <Download size={14} aria-hidden />
              {t(`export.${format}`)}
            </button>
          ))}
          <CopyButton worded label={t('export.copy')} text={() => content('txt')} />
          {indicators && (
            <CopyButton worded label={t('export.indicators')} text={() => indicators(isExact)} />
          )}
          <Checkbox label={t('export.exact')} checked={isExact} onChange={setExact} />
          {note && <p class="muted">{note}</p>}
        </div>
      )}
    </div>
  );
}
