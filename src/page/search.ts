import type { Frame } from './frame';
import { untilParsed } from './parsed';
import { addShadowTrees, doubtsIn, isBaseAtHome, matchingIn, type Changes } from './quick-reading';
import { ANYWHERE } from './read/dom';
import { isTextField } from './read/form';
import { beforeHash } from './read/link';

/** Past this many changed nodes, one search of the whole document is cheaper, and retains no removed nodes. */
const FLOOD = 2000;
/** A page that is never idle still gets searched. */
const IDLE_TIMEOUT_MS = 200;
/** A page that never stops changing must not keep a core busy, so a search is followed by a rest in proportion. */
const REST_PER_WORK = 5;
const LONGEST_REST_MS = 1000;

const WATCHED: MutationObserverInit = {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ['href', 'action', 'formaction', 'type', 'form', 'method', 'formmethod'],
};

/** A child frame's warnings go when it is removed or hidden, and the frame itself isn't told of that. */
function watchFrames({ ask, listen }: Frame): (frame: Element) => void {
  const known = new WeakSet<Element>();
  let observer: IntersectionObserver | undefined;
  function onChange(entries: IntersectionObserverEntry[]): void {
    if (entries.some(({ target }) => known.has(target))) void ask({ type: 'recount' });
    for (const { target } of entries) known.add(target);
    // It may need this frame to show its cards.
    listen();
  }
  return (frame) => (observer ??= new IntersectionObserver(onChange, ANYWHERE)).observe(frame);
}

/** Gives a frame the quick reading once, and then again in whatever changes. */
export interface Search {
  /** Starts it, if it hasn't started. A child frame waits for this until it has been on screen. */
  readonly begin: () => void;
  /** Searches the whole document again. */
  readonly repeat: () => void;
  /** `pushState` moves the relative links without a mutation. */
  readonly checkBase: () => void;
  /** Searches a shadow tree that the careful reading has come upon, and follows its changes. */
  readonly enter: (root: ShadowRoot) => void;
}

export function createSearch(frame: Frame): Search {
  const { parts, isAlive, meetPage, signal } = frame;
  let changed: Changes = new Map([[document, true]]);
  const roots = new WeakSet<ShadowRoot>();
  const watchFrame = watchFrames(frame);
  let state: 'new' | 'busy' | 'resting' = 'new';
  let base = '';
  let inSight: IntersectionObserver | undefined;

  function watch(root: ShadowRoot): void {
    roots.add(root);
    observer.observe(root, WATCHED);
  }

  async function search(changes: Changes): Promise<void> {
    addShadowTrees(changes).forEach(watch);
    for (const element of matchingIn(changes, 'input, textarea, iframe, frame')) {
      if (isTextField(element)) void meetPage();
      else if (element.localName !== 'input') watchFrame(element);
    }
    await readCarefully(await doubtsIn(changes, frame, readOnSight));
  }

  async function readCarefully(doubts: Set<Element>): Promise<void> {
    if (doubts.size > 0) await (await frame.need('link-checks'))?.judge(doubts);
    parts['link-checks']?.report();
  }

  function readOnSight(link: Element): void {
    inSight ??= new IntersectionObserver((entries) => {
      const seen = entries.flatMap(({ target, isIntersecting }) => (isIntersecting ? [target] : []));
      for (const one of seen) inSight?.unobserve(one);
      if (isAlive()) void readCarefully(new Set(seen));
    });
    inSight.observe(link);
  }

  async function work(): Promise<void> {
    state = 'busy';
    while (changed.size > 0) {
      await new Promise((resolve) => window.requestIdleCallback(resolve, { timeout: IDLE_TIMEOUT_MS }));
      if (!isAlive() || !frame.settings().active) break;
      const start = performance.now();
      checkBase();
      const changes = changed;
      changed = new Map();
      await search(changes);
      const rest = Math.min(LONGEST_REST_MS, REST_PER_WORK * (performance.now() - start));
      await new Promise((resolve) => setTimeout(resolve, rest));
    }
    state = 'resting';
  }

  function note(node: Node, isNew: boolean): void {
    if ((node === document && isNew) || changed.size > FLOOD) changed = new Map([[document, true]]);
    if (!changed.get(document) && !changed.get(node)) changed.set(node, isNew);
    if (state === 'resting' && frame.settings().active) void work();
  }

  function checkBase(): void {
    const before = base;
    base = beforeHash(document.baseURI);
    if (base === before) return;
    for (const link of parts['link-checks']?.known.keys() ?? []) note(link, false);
    if (!isBaseAtHome()) note(document, true);
  }

  async function begin(): Promise<void> {
    if (state !== 'new') return;
    state = 'busy';
    sight?.disconnect();
    // Any observer slows the parser, even one that is told of nothing.
    await Promise.all([window === window.top && meetPage(), untilParsed(signal)]);
    observer.observe(document, WATCHED);
    frame.hear();
    await work();
  }

  const observer = new MutationObserver((records) => {
    if (state === 'new') return awaitSight();
    if (records.some(({ target }) => target === document)) frame.hear();
    if (!isAlive()) return observer.disconnect();
    for (const { target, addedNodes } of records) {
      note(target, false);
      if (changed.get(document)) break;
      for (const node of addedNodes) if (node instanceof Element) note(node, true);
    }
    frame.toParts((part) => part.onPageChange?.());
  });
  const sight =
    window === window.top
      ? null
      : new IntersectionObserver((entries) =>
          entries.some((one) => one.isIntersecting) ? void begin() : awaitSight(),
        );
  if (document.documentElement) sight?.observe(document.documentElement);
  else awaitSight();

  /** Off screen, watches only for `document.open()`, which erases every listener and replaces the root element. */
  function awaitSight(): void {
    frame.hear();
    observer.observe(document, { childList: true });
    if (document.documentElement) sight?.observe(document.documentElement);
  }

  return {
    begin: () => void begin(),
    repeat: () => note(document, true),
    checkBase,
    enter(root) {
      if (roots.has(root)) return;
      note(root, true);
      watch(root);
    },
  };
}
