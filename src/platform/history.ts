import browser from 'webextension-polyfill';
import type { Visit } from '../complete/frequent';
import { historyQuery } from '../complete/suggest';

const PERMISSION = { permissions: ['history'] } satisfies browser.Permissions.Permissions;

export function mayReadHistory(): Promise<boolean> {
  return browser.permissions.contains(PERMISSION);
}

/** Call it straight from a click: browsers refuse the request at any other time. */
export function requestHistory(): Promise<boolean> {
  return browser.permissions.request(PERMISSION);
}

/** Visited addresses, the most visited first. None unless the permission was granted. */
export async function searchHistory(query: browser.History.SearchQueryType): Promise<Visit[]> {
  const items = (await mayReadHistory()) ? await browser.history.search(query) : [];
  return items
    .flatMap(({ url, visitCount = 1 }) => (url ? { url, visits: visitCount } : []))
    .sort((one, other) => other.visits - one.visits);
}

/** Enough candidates that some start with the text, rather than only holding it. */
const CANDIDATES = 300;

export async function visitedLike(input: string): Promise<string[]> {
  const query = { text: historyQuery(input).slice(0, 200), startTime: 0, maxResults: CANDIDATES };
  return input.trim() ? (await searchHistory(query)).map(({ url }) => url) : [];
}
