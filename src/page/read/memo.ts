/** Caches results that several links share, so that reading a page takes time in proportion to its size. */
export type Memo = <Key extends object, Result>(work: (key: Key) => Result, key: Key) => Result;

/** A memo holds only while the page stays as it is, so make a new one after any change. */
export function createMemo(): Memo {
  const results = new Map<unknown, WeakMap<object, unknown>>();
  return <Key extends object, Result>(work: (key: Key) => Result, key: Key): Result => {
    const known = results.get(work) ?? new WeakMap<object, unknown>();
    results.set(work, known);
    if (!known.has(key)) known.set(key, work(key));
    return known.get(key) as Result;
  };
}
