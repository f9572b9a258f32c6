import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../platform/i18n';
import { askFrame } from '../../platform/send';
import type { LinkKey } from './page-links';

const NOTICE_MS = 6000;

/** Returns a function that shows a link on the page, and the status line that explains when it can't be shown. */
export function useLocate(tabId: number): [locate: (link: LinkKey) => void, outcome: JSX.Element] {
  const [outcome, setOutcome] = useState<'shown' | 'hidden' | 'gone'>('shown');
  useEffect(() => {
    const timer = setTimeout(() => setOutcome('shown'), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [outcome]);
  return [
    ({ frameId, loadedAt, id }) =>
      void askFrame(tabId, { type: 'locate', id, loadedAt }, frameId).then((reply) =>
        setOutcome(reply ?? 'gone'),
      ),
    <div role="status" class="located">
      {outcome !== 'shown' && <p class="notice">{t(`links.${outcome}`)}</p>}
    </div>,
  ];
}
