import type { Warning } from '../../platform/messages';
import type { Tally } from '../../platform/requests';
import type { Outcome } from '../batches';
import type { Core } from '../core';
import { elementsWithin, isConnected } from '../read/dom';
import { readLink, resolvedUrl, type WrittenLink } from '../read/link';
import type { Warnings } from '../checks/warnings';

/** The popup asks several times a second, so after this long it has closed. */
const KEPT_MS = 5000;

export interface Entry extends WrittenLink {
  /** Rises in the order that links were found. */
  readonly id: number;
  readonly url: string | null;
}

/** All of a frame's links, carefully read. They are kept only while the popup is open. */
export interface Stock {
  readonly entries: ReadonlyMap<Element, Entry>;
  readonly warnings: ReadonlyMap<Element, Warning>;
  readonly markStale: () => void;
  /** Reads the links again if they may have changed, and gives the counts so far. */
  readonly tally: (opening: number) => Tally;
}

export function createStock({ search, settings }: Core, warnings: Warnings): Stock {
  const entries = new Map<Element, Entry>();
  let [lastId, changes, lastOpening] = [0, 0, 0];
  /** The base under which the links were last read. Empty once the page has changed. */
  let readUnder = '';
  let outcome: Outcome | 'scanning' = 'scanning';
  let reading: Promise<void> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function record(element: Element, link: WrittenLink): void {
    const old = entries.get(element);
    const entry = { ...link, id: old?.id ?? ++lastId, url: resolvedUrl(element, link.href) };
    if (JSON.stringify(old) !== JSON.stringify(entry)) changes++;
    entries.set(element, entry);
  }

  async function readAll(): Promise<void> {
    const unseen = new Set(entries.keys());
    readUnder = document.baseURI;
    search.begin();
    outcome = await warnings.judge(elementsWithin(document, search.enter), (element, link) => {
      unseen.delete(element);
      record(element, link);
    });
    for (const element of unseen) if (entries.delete(element)) changes++;
    reading = undefined;
  }

  async function forget(): Promise<void> {
    await reading;
    entries.clear();
    readUnder = '';
  }

  function stateNow(): Tally['state'] {
    if (!settings().active) return 'halted';
    // Chromium runs content scripts in the empty page around its viewer.
    if (document.contentType === 'application/pdf') return 'pdf';
    return document.readyState === 'loading' ? 'loading' : outcome;
  }

  function tally(opening: number): Tally {
    clearTimeout(timer);
    timer = setTimeout(() => void forget(), KEPT_MS);
    if (opening !== lastOpening) [lastOpening, readUnder, outcome] = [opening, '', 'scanning'];
    if (readUnder !== document.baseURI && settings().active) reading ??= readAll();
    const count = warnings.count();
    for (const element of entries.keys()) if (!isConnected(element) && entries.delete(element)) changes++;
    // A link that warns is listed even if it is past the limit, or has only just been drawn.
    for (const element of warnings.known.keys()) {
      const link = !entries.has(element) && readLink(element);
      if (link) record(element, link);
    }
    // Adding the load time makes the revision differ from that of the frame's previous page.
    const revision = performance.timeOrigin + changes;
    return { type: 'tally', links: entries.size, ...count, revision, state: stateNow() };
  }

  return { entries, warnings: warnings.known, tally, markStale: () => void (readUnder = '') };
}
