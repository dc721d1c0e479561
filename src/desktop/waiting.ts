import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 100;

/** The first truthy answer of `probe`, or undefined once the time is up. An abort throws its reason. */
export async function waitFor<Answer>(
  probe: () => Answer | Promise<Answer>,
  limitMs: number,
  signal?: AbortSignal,
  pollMs = POLL_MS,
): Promise<Exclude<Answer, false> | undefined> {
  const deadline = performance.now() + limitMs;
  for (;;) {
    signal?.throwIfAborted();
    const answer = await probe();
    if (answer) return answer as Exclude<Answer, false>;
    if (performance.now() >= deadline) return undefined;
    await sleep(pollMs);
  }
}

/** Gives a function that runs each piece of work once those before it have ended. */
export function turns(): <Result>(work: () => Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work);
    last = result.catch(() => undefined);
    return result;
  };
}
