import { useEffect, useMemo, useState } from 'preact/hooks';
import { askFrame, TOP_FRAME } from '../../platform/send';
import type { Link } from '../../url/link';
import type { Tab } from './tab';

const POLL_MS = 500;

export interface Visited {
  /** The tab's page, with its title, heading and other facts if the reader has collected them. */
  readonly page: Link;
  /** The page that warns, if the guard would ask about one of the tab's fields. The address alone can't show this. */
  readonly atField?: Link | undefined;
}

/** Polls the tab for its page's facts and field warnings, for as long as the popup is open. */
export function useVisit({ id, address }: Tab): Visited {
  const [told, setTold] = useState<{ page?: Link | undefined; atField?: Link | undefined }>({});
  useEffect(() => {
    const load = async (): Promise<void> => {
      const [page, atField] = await Promise.all([
        askFrame(id, { type: 'own-page' }, TOP_FRAME),
        askFrame(id, { type: 'warned-field' }),
      ]);
      const now = { page, atField };
      setTold((before) => (JSON.stringify(before) === JSON.stringify(now) ? before : now));
    };
    void load();
    const timer = setInterval(() => void load(), POLL_MS);
    return () => clearInterval(timer);
  }, [id]);
  return useMemo(
    () => ({ page: { href: address, role: 'page', visit: told.page?.visit }, atField: told.atField }),
    [address, told],
  );
}
