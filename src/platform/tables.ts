import browser from 'webextension-polyfill';
import index from '../../assets/tables/tables.json';
import { readTables, type Tables } from '../knowledge/tables';

async function load(): Promise<Tables> {
  const file = await fetch(browser.runtime.getURL('/tables.bin'));
  return readTables(index, await file.arrayBuffer());
}

let loading: Promise<Tables | null> | undefined;

/** The tables in the extension's own package, or null if they are missing or damaged. */
export function loadTables(): Promise<Tables | null> {
  return (loading ??= load().catch(() => null));
}
