import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../platform/i18n';
import { shown } from '../../verdict/sentences';
import { editList } from '../profile';

/** Gives a way to trust a site, and the line that confirms it and offers to undo it. */
export function useTrust(): [trust: (site: string) => void, confirmation: JSX.Element] {
  const [last, setLast] = useState<{ site: string; refusal: string } | null>(null);
  const change = (kind: 'add' | 'remove', site: string): Promise<string> =>
    editList(kind, 'trustedSites', [site]);
  const confirmation = (
    <div role="status">
      {last && (
        <p class="confirmation">
          {last.refusal || t('trust.done', { site: shown(last.site) })}
          {!last.refusal && (
            // The button that had focus went with its warning.
            <button
              ref={(button) => void (document.activeElement === document.body && button?.focus())}
              type="button"
              class="small"
              onClick={() => void change('remove', last.site).then(() => setLast(null))}
            >
              {t('trust.undo')}
            </button>
          )}
        </p>
      )}
    </div>
  );
  return [(site) => void change('add', site).then((refusal) => setLast({ site, refusal })), confirmation];
}
