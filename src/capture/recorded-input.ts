import type { RecordedInput } from '../desktop/input/recorded.js';
import type { Capture } from './capture.js';
import type { ChosenCheckpoints } from './choose-checkpoints.js';

/** The keys and clicks that led from the seed to the end, or undefined when there are none. */
export function recordedInput({ screen }: Capture, { span }: ChosenCheckpoints): RecordedInput | undefined {
  const steps = span.slice(1).flatMap(({ input = [] }) => input);
  return screen && steps.length > 0 ? { screen, steps } : undefined;
}
