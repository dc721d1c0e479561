import type { Checkpoint } from './capture.js';
import type { CaptureRecording } from './open-recording.js';

/** The recording of each step from one checkpoint to the next. */
export function stepsOf(recording: CaptureRecording): CaptureRecording[] {
  const { span } = recording.checkpoints;
  return span.slice(1).map((end, index) => between(recording, span[index] as Checkpoint, end));
}

/** Further saves are of the whole recording, so a stretch of it has none. */
export function between(recording: CaptureRecording, seed: Checkpoint, end: Checkpoint): CaptureRecording {
  return {
    ...recording,
    seed: recording.documentsAt(seed),
    demonstration: recording.documentsAt(end),
    also: [],
    resaved: [],
    checkpoints: { seed, end, span: [seed, end] },
  };
}
