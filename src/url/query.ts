import { explainEscapes, type Decoded } from './percent';

export type QueryRemark = 'repeated' | 'plus' | 'bare' | 'semicolon';

export interface QueryPair {
  readonly name: Decoded;
  readonly value: Decoded;
  readonly remarks: readonly QueryRemark[];
}

/**
 * The pairs of a query as written, without its `?`. It is split first and decoded second, as servers do. A query
 * that goes to no web server, such as that of `mailto:`, keeps its `+`.
 */
export function readQuery(query: string, isForServer = true): QueryPair[] {
  const counts = new Map<string, number>();
  const pairs = query
    .split('&')
    .filter(Boolean)
    .map((pair) => {
      const equals = pair.indexOf('=');
      const name = explainEscapes(equals < 0 ? pair : pair.slice(0, equals), isForServer);
      counts.set(name.decoded, (counts.get(name.decoded) ?? 0) + 1);
      return { pair, name, value: explainEscapes(equals < 0 ? '' : pair.slice(equals + 1), isForServer) };
    });
  return pairs.map(({ pair, name, value }) => {
    const remarks: QueryRemark[] = [];
    if (isForServer && counts.get(name.decoded) !== 1) remarks.push('repeated');
    if (isForServer && pair.includes('+')) remarks.push('plus');
    if (!pair.includes('=')) remarks.push('bare');
    if (isForServer && pair.includes(';')) remarks.push('semicolon');
    return { name, value, remarks };
  });
}
