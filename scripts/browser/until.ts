import { setTimeout as sleep } from 'node:timers/promises';

/** Tries until there is a result. A failed try counts as "not yet", since pages come and go meanwhile. */
export async function until<Result>(
  what: string,
  attempt: () => Result | Promise<Result>,
  timeout = 15_000,
): Promise<NonNullable<Exclude<Result, false>>> {
  let cause: unknown;
  for (const deadline = Date.now() + timeout; Date.now() < deadline; await sleep(30)) {
    try {
      const result = await attempt();
      if (result) return result as NonNullable<Exclude<Result, false>>;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`Gave up waiting for ${what}.`, { cause });
}
