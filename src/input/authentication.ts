import type { Authentication } from '../url/link';

/** Comments and quoted strings are ignored. They repeat the sender's own headers, so the sender controls their text. */
const COMMENT_OR_STRING = /\((?:[^()]|\([^()]*\))*\)|"[^"]*"/g;
const LONGEST_HEADER = 10_000;

/** Reads the value of an `Authentication-Results` header. Microsoft's servers leave their name out of it. */
export function authenticationIn(header: string): Authentication {
  const statements = header.slice(0, LONGEST_HEADER).replace(COMMENT_OR_STRING, ' ').toLowerCase().split(';');
  const resultsOf = (method: string): string[] => {
    const pattern = new RegExp(String.raw`^\s*${method}(?:/\d)?\s*=\s*([a-z]{1,20})`);
    return [...new Set(statements.flatMap((statement) => pattern.exec(statement)?.[1] ?? []))];
  };
  const [, server = ''] = /^\s*([\w.-]{1,253})(?:\s+\d+)?\s*$/.exec(statements[0] ?? '') ?? [];
  return { server, spf: resultsOf('spf'), dkim: resultsOf('dkim'), dmarc: resultsOf('dmarc') };
}
