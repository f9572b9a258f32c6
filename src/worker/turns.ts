export type InTurn = <Result>(task: () => Promise<Result>) => Promise<Result>;

/** Makes a queue that starts each task when the one before it has ended, whether or not that one failed. */
export function takeTurns(): InTurn {
  let queue: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = queue.then(task);
    queue = result.catch(() => undefined);
    return result;
  };
}
