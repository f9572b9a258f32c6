import type { Conduct, Warning } from '../../platform/messages';
import { fitHref } from '../../url/limits';
import { isConnected } from '../read/dom';
import { withoutFragment, type Reading } from '../read/links';
import { ask } from '../connection';

export interface Entry extends Reading {
  /** Rises in the order that links were found. */
  readonly id: number;
  /** What it was scored against. */
  readonly base: string;
  readonly generation: number;
  scored: boolean;
}

export type Batch = readonly (readonly [Element, Entry])[];

/** The frame's links, and the cards of those that warn. */
export const entries = new Map<Element, Entry>();
export const warnings = new Map<Element, Warning>();

let conduct: Conduct = { active: true, hoverCard: 'warnings', clickGuard: true, guardCautions: false };
let generation = 0;
let lastId = 0;
let base = '';
let badgeIsStale = false;
let revision = 0;

export function currentConduct(): Conduct {
  return conduct;
}

/** Makes every verdict stale, after a change of settings. */
export function startOver(): void {
  generation++;
  conduct = { ...conduct, active: true };
}

/** Takes up the document's base as it is now. Call it before recording links. */
export function syncBase(): string {
  return (base = withoutFragment(document.baseURI));
}

const originOf = (url: string): string | undefined => /^https?:\/\/[^/]*\//.exec(url)?.[0];

/** Whether the link now resolves to something other than what was scored. */
export function hasMoved(entry: Entry): boolean {
  if (entry.base === base || /^https?:\/\//.test(entry.href)) return false;
  return (
    !entry.href.startsWith('/') || originOf(base) === undefined || originOf(entry.base) !== originOf(base)
  );
}

/** Rises whenever a link comes, changes or goes. */
export function currentRevision(): number {
  return revision;
}

export function forget(element: Element): void {
  revision += Number(entries.delete(element));
  badgeIsStale = warnings.delete(element) || badgeIsStale;
}

export function forgetRemoved(elements: Iterable<Element>): void {
  for (const element of elements) if (!isConnected(element)) forget(element);
}

/** Records a link as it reads now, and gives its entry. That is the old one, verdict and all, if nothing changed. */
export function record(element: Element, { href, text, role, cut }: Reading): Entry {
  const old = entries.get(element);
  const samePlace = old?.href === href && !hasMoved(old);
  if (samePlace && old.text === text && old.role === role && old.generation === generation) return old;
  // A warning stands until the new verdict comes, as long as the link still names the same host.
  // Sites add a parameter or their own redirector on mouse down, and the click is only a moment away.
  const oldHost = old && /\/\/([^/?#]+)/.exec(old.href)?.[1];
  if (old && !samePlace && !(oldHost && href.includes(oldHost)))
    badgeIsStale = warnings.delete(element) || badgeIsStale;
  const entry = { href, text, role, cut, id: old?.id ?? ++lastId, base, generation, scored: false };
  entries.set(element, entry);
  revision++;
  return entry;
}

/** Has the worker score some links. Gives their cards by index, or undefined if it didn't answer. */
export async function requestCards(
  links: readonly Reading[],
  all = false,
): Promise<Map<number, Warning> | undefined> {
  const asked = generation;
  const reply = await ask({
    type: 'score',
    page: fitHref(document.URL),
    base: fitHref(document.baseURI),
    links: links.map(({ href, text, role, cut }) => ({ href, text, role, cut })),
    all,
  });
  if (reply && asked === generation) ({ conduct } = reply);
  return reply && new Map(reply.cards);
}

/** Scores a batch and files its verdicts. False if the worker didn't answer. */
export async function score(batch: Batch): Promise<boolean> {
  const cards = await requestCards(batch.map(([, entry]) => entry));
  if (!cards) return false;
  batch.forEach(([element, entry], index) => {
    if (entries.get(element) !== entry) return;
    entry.scored = true;
    const card = cards.get(index);
    badgeIsStale ||= card?.level !== warnings.get(element)?.level;
    if (card) warnings.set(element, card);
    else warnings.delete(element);
  });
  if (!conduct.active) for (const element of entries.keys()) forget(element);
  return true;
}

export function markBadgeStale(): void {
  badgeIsStale = true;
}

/** Tells the worker if the warnings changed. An honest page never has cause to. */
export function updateBadge(): void {
  if (badgeIsStale) void ask({ type: 'recount' });
  badgeIsStale = false;
}
