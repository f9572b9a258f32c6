import { readHost, siteOf } from '../url/host';
import type { Authentication } from '../url/link';

/** Comments and quoted strings are ignored. They repeat the sender's own headers, so the sender controls their text. */
const COMMENT_OR_STRING = /\((?:[^()]|\([^()]*\))*\)|"[^"]*"/g;
const LONGEST_HEADER = 10_000;
const MOST_HEADERS = 20;

/** Microsoft's servers leave their name out of the header. */
function resultsIn(header: string): Authentication {
  const statements = header.slice(0, LONGEST_HEADER).replace(COMMENT_OR_STRING, ' ').toLowerCase().split(';');
  const resultsOf = (method: string): string[] => {
    const pattern = new RegExp(String.raw`^\s*${method}(?:/\d)?\s*=\s*([a-z]{1,20})`);
    return [...new Set(statements.flatMap((statement) => pattern.exec(statement)?.[1] ?? []))];
  };
  const [, server = ''] = /^\s*([\w.-]{1,253})(?:\s+\d+)?\s*$/.exec(statements[0] ?? '') ?? [];
  return { server, spf: resultsOf('spf'), dkim: resultsOf('dkim'), dmarc: resultsOf('dmarc') };
}

/**
 * Reads a mail's `Authentication-Results` headers. Each server adds its own above the earlier ones, and the sender can
 * forge the rest, so only those of the topmost site count. Some sites write one for each check.
 */
export function authenticationIn(headers: readonly string[]): Authentication | null {
  const all = headers.slice(0, MOST_HEADERS).map(resultsIn);
  const [top] = all;
  if (!top?.server) return top ?? null;
  const end = all.findIndex(({ server }) => siteOf(readHost(server)) !== siteOf(readHost(top.server)));
  const run = all.slice(0, end < 0 ? undefined : end);
  const stating = (method: 'spf' | 'dkim' | 'dmarc'): Authentication =>
    run.find((results) => results[method].length > 0) ?? top;
  return { ...stating('dmarc'), spf: stating('spf').spf, dkim: stating('dkim').dkim };
}
