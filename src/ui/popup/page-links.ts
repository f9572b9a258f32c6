import { useEffect, useState } from 'preact/hooks';
import type { LinkPage, LinkRow } from '../../platform/messages';
import { askFrame } from '../../platform/send';
import type { Link } from '../../url/link';
import { pageOfFrame } from '../../verdict/frame';
import type { Judge } from '../../verdict/judge';
import type { Frames } from './frames';
import { inOrder } from './link-order';

/** Identifies a link among all those that the tab has had, across frames and page loads. */
export interface LinkKey extends Pick<LinkRow, 'id'>, Pick<LinkPage, 'loadedAt'> {
  readonly frameId: number;
}

export interface PageLink extends LinkRow, Link, LinkKey {
  readonly text: string;
  /** It stays within the tab's site, or is one of the page's own controls. */
  readonly isOwn: boolean;
  /** The site that the link finally leads to, or else its scheme. Empty if the link is invalid. */
  readonly site: string;
}

/** Sorting and showing the list again after every page would cost more than fetching it. */
const SHOW_EVERY_MS = 400;

async function* fetchLinks(
  tabId: number,
  frameIds: readonly number[],
  tabAddress: string,
  judge: Judge,
  /** Whether to list the links that warn, or the others, in each round. */
  rounds = [true, false],
): AsyncGenerator<PageLink[]> {
  const ownSite = judge({ href: tabAddress, role: 'page' }).hops[0]?.site?.id;
  for (const warned of rounds) {
    for (const frameId of frameIds) {
      for (let after = 0, more = true; more;) {
        const reply = await askFrame(tabId, { type: 'list', warned, after }, frameId);
        if (!reply) break;
        const context = {
          frameId,
          loadedAt: reply.loadedAt,
          base: reply.base,
          page: pageOfFrame(reply.page, tabAddress, judge),
        };
        yield reply.rows.map((row) => {
          const { site, address } = judge({ href: row.href, base: context.base });
          const isOwn = site
            ? site.id === ownSite
            : address.url?.protocol === 'javascript:' || row.href.startsWith('#');
          return { ...row, ...context, isOwn, site: site?.id ?? address.url?.protocol ?? '' };
        });
        ({ more } = reply);
        after = reply.rows.at(-1)?.id ?? after;
      }
    }
  }
}

const withLinks = ({ tallies }: Frames): number[] =>
  [...tallies].flatMap(([frameId, { links }]) => (links > 0 ? frameId : []));

/** The links that warn, the worst first. */
export async function fetchWarnedLinks(
  tabId: number,
  tabAddress: string,
  frames: Frames,
  judge: Judge,
): Promise<PageLink[]> {
  return inOrder(
    (await Array.fromAsync(fetchLinks(tabId, withLinks(frames), tabAddress, judge, [true]))).flat(),
  );
}

/** The links of all frames, in order. They come a page at a time, so the first show at once. */
export function usePageLinks(
  tabId: number,
  tabAddress: string,
  frames: Frames,
  judge: Judge,
): { links: readonly PageLink[]; complete: boolean } {
  const [result, setResult] = useState({
    links: [] as readonly PageLink[],
    completeFor: {},
    wasSettled: false,
  });
  const frameIds = withLinks(frames);
  const isSettled = frames.state === 'done' || frames.state === 'capped';
  const version = [
    frameIds.join(),
    frames.revision,
    frames.warnings,
    frames.dangers,
    tabAddress,
    isSettled,
  ].join(' ');
  // On a page that never stops changing, each fetch runs to its end before the next begins.
  const [fetched, setFetched] = useState({ version, judge });
  const isFetched = result.completeFor === fetched;
  useEffect(() => {
    if (isFetched && (fetched.version !== version || fetched.judge !== judge)) setFetched({ version, judge });
  }, [isFetched, version, judge]);

  useEffect(() => {
    const stop = new AbortController();
    void (async () => {
      let links: PageLink[] = [];
      let shownAt = -Infinity;
      for await (const page of fetchLinks(tabId, frameIds, tabAddress, judge)) {
        if (stop.signal.aborted) return;
        links = links.concat(page);
        if (performance.now() - shownAt < SHOW_EVERY_MS || links.length === 0) continue;
        shownAt = performance.now();
        // If a longer list is already shown, keep it until this one is complete.
        setResult((old) => (old.links.length >= links.length ? old : { ...old, links: inOrder(links) }));
      }
      if (!stop.signal.aborted)
        setResult({ links: inOrder(links), completeFor: fetched, wasSettled: isSettled });
    })();
    return () => stop.abort();
  }, [fetched]);
  return { links: result.links, complete: result.wasSettled && isSettled };
}
