import { waitFor } from '../../desktop/waiting.js';
import { ReaError } from '../../kernel/index.js';
import type { Cast } from './cast.js';
import type { Operator } from './operators.js';
import type { Recorder } from './recorder.js';
import { applicationsOf } from '../capture.js';

/** Each look starts programs, and a capture may last an hour. */
const LOOK_EVERY_MS = 250;

/** Takes the checkpoints that the operator asks for, until the operator finishes or the applications quit. */
export async function followOperator(
  operator: Operator,
  cast: Cast,
  recorder: Recorder,
  signal?: AbortSignal,
): Promise<void> {
  let lastSeenRunning = performance.now();
  const isOver = async (): Promise<boolean> => {
    await recorder.watch();
    const request = operator.nextRequest();
    if (request) {
      const refusal = refusalOfName(request.name, recorder);
      if (!refusal) await recorder.checkpoint(request.name, signal);
      request.answer(refusal);
      return false;
    }
    if (await cast.crashed()) return true;
    if (await cast.haveAllEnded())
      return operator.hasFinished() || performance.now() - lastSeenRunning >= operator.lingerMs;
    lastSeenRunning = performance.now();
    return operator.hasFinished();
  };
  await waitFor(isOver, Infinity, signal, LOOK_EVERY_MS);
}

export async function throwIfCrashed(cast: Cast, { capture }: Recorder): Promise<void> {
  const running = await cast.crashed();
  if (!running) return;
  // Its window may have shown which application a wrapper starts.
  const title = applicationsOf(capture)[cast.members.findIndex((one) => one.running === running)]?.title;
  throw new ReaError('application_crashed', `${title} crashed: it ${running.failure()}.${running.lastWords()}`);
}

function refusalOfName(name: string, { capture }: Recorder): string | undefined {
  if (name === '' || /\p{Cc}/u.test(name)) return 'A checkpoint needs a name of printable characters.';
  const taken = ['end', 'stopped', ...capture.checkpoints.map((checkpoint) => checkpoint.name)];
  return taken.includes(name) ? `The checkpoint name "${name}" is taken. Choose another.` : undefined;
}
