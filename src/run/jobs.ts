/** Does `work` for each index below `count`, `jobs` at a time. An error stops the others, and each cleans up before it is thrown. */
export async function inJobs(
  count: number,
  jobs: number,
  outer: AbortSignal | undefined,
  work: (index: number, signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const failure = new AbortController();
  const signal = AbortSignal.any([failure.signal, ...(outer ? [outer] : [])]);
  let next = 0;
  async function job(): Promise<void> {
    while (next < count) {
      signal.throwIfAborted();
      await work(next++, signal);
    }
  }
  await Promise.all(Array.from({ length: Math.min(jobs, count) }, () => job().catch((error) => failure.abort(error))));
  failure.signal.throwIfAborted();
}
