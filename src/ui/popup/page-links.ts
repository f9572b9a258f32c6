import { useEffect, useState } from 'preact/hooks';
import { t, translate } from '../../platform/i18n';
import type { LinkRow } from '../../platform/messages';
import { askFrame } from '../../platform/send';
import type { Link } from '../../url/link';
import { isWarning, severity } from '../../rules/finding';
import { maskSecrets } from '../../unwrap/secrets';
import { pageOfFrame } from '../../verdict/frame';
import type { Judge } from '../../verdict/judge';
import { sentencesFor } from '../../verdict/sentences';
import type { Frames } from './frames';

export interface PageLink extends LinkRow, Link {
  readonly text: string;
  readonly frameId: number;
  /** Where it ends: a site, or else its scheme. Empty if it is invalid. */
  readonly site: string;
}

/** Sorting and showing the list again after every page would cost more than fetching it. */
const SHOW_EVERY_MS = 400;

function inOrder(links: readonly PageLink[]): PageLink[] {
  const bySite = Map.groupBy(
    links.filter(({ level }) => !isWarning(level)),
    ({ site }) => site,
  );
  const warned = links
    .filter(({ level }) => isWarning(level))
    .sort(
      (one, other) =>
        Number(one.isHidden) - Number(other.isHidden) || severity(other.level) - severity(one.level),
    );
  return warned.concat([...bySite.keys()].sort().flatMap((site) => bySite.get(site) ?? []));
}

async function* fetchLinks(
  tabId: number,
  frameIds: readonly number[],
  tabAddress: string,
  judge: Judge,
  /** Whether to list the links that warn, or the others, in each round. */
  rounds = [true, false],
): AsyncGenerator<PageLink[]> {
  for (const warned of rounds) {
    for (const frameId of frameIds) {
      for (let after = 0, more = true; more;) {
        const reply = await askFrame(tabId, { type: 'list', warned, after }, frameId);
        if (!reply) break;
        const context = { frameId, base: reply.base, page: pageOfFrame(reply.page, tabAddress, judge) };
        yield reply.rows.map((row) => {
          const { site, address } = judge({ href: row.href, base: context.base });
          return { ...row, ...context, site: site?.id ?? address.url?.protocol ?? '' };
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

/** The links of all frames, warnings first and then by site. They come a page at a time, so the first show at once. */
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
        // A longer list that is already on show stays until this one is whole.
        setResult((old) => (old.links.length >= links.length ? old : { ...old, links: inOrder(links) }));
      }
      if (!stop.signal.aborted)
        setResult({ links: inOrder(links), completeFor: fetched, wasSettled: isSettled });
    })();
    return () => stop.abort();
  }, [fetched]);
  return { links: result.links, complete: result.wasSettled && isSettled };
}

function wordsOfWarning(link: PageLink, judge: Judge): string {
  const [worst] = isWarning(link.level) ? judge(link).findings : [];
  const { headline = '', detail = '' } = worst ? sentencesFor(worst, translate) : {};
  return worst ? `${t(`level.${worst.level}`)} ${headline} ${detail}` : '';
}

/** A secret is never matched, or the filter would give it away letter by letter. */
export function matchesFilter(link: PageLink, filter: string, judge: Judge): boolean {
  return [link.site, link.text, link.href, link.url, wordsOfWarning(link, judge)].some(
    (field) =>
      field && field.toLowerCase().includes(filter) && maskSecrets(field).toLowerCase().includes(filter),
  );
}
