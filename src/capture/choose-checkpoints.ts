import { Refusal } from '../kernel/index.js';
import type { Capture, Checkpoint } from './capture.js';

export interface CheckpointOptions {
  /** The checkpoint that attempts start from. By default the first. */
  seedCheckpoint?: string;
  /** The checkpoint that shows the task done. By default the last. */
  endCheckpoint?: string;
}

export interface ChosenCheckpoints {
  seed: Checkpoint;
  end: Checkpoint;
  /** Every checkpoint from the seed to the end. */
  span: Checkpoint[];
}

export function chooseCheckpoints({ checkpoints }: Capture, options: CheckpointOptions = {}): ChosenCheckpoints {
  const names = checkpoints.map(({ name }) => name);
  if (names.length === 0)
    throw new Refusal('no_checkpoints', 'The capture ended before its first checkpoint. Record it again.');
  const indexOf = (name: string | undefined, otherwise: number): number => {
    const index = name === undefined ? otherwise : names.indexOf(name);
    if (index >= 0) return index;
    throw new Refusal('unknown_checkpoint', `The capture has no checkpoint "${name}". It has ${names.join(', ')}.`);
  };
  const first = indexOf(options.seedCheckpoint, 0);
  const last = indexOf(options.endCheckpoint, names.length - 1);
  const span = checkpoints.slice(first, last + 1);
  const [seed, end] = [span[0], span.at(-1)];
  if (seed && end) return { seed, end, span };
  throw new Refusal(
    'end_before_seed',
    `The end checkpoint "${names[last]}" comes before the seed checkpoint "${names[first]}". Their order is ${names.join(', ')}.`,
  );
}
