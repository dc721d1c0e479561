import type { Snapshot } from '../capture/capture.js';
import { chooseCheckpoints, type ChosenCheckpoints } from '../capture/choose-checkpoints.js';
import type { CaptureRecording } from '../capture/open-recording.js';
import { demonstratedReply, REPLY_FILE } from '../grade/reply.js';
import type { ExportedState, Task } from '../kernel/index.js';
import type { ShippedCapture } from './shipped-capture.js';
import { recordedInput } from '../capture/recorded-input.js';
import type { RecordedInput } from '../desktop/input/recorded.js';

/** The shipped capture's own versions of the recording's seed and end. */
export function shippedEnds({ capture }: ShippedCapture, { checkpoints }: CaptureRecording): ChosenCheckpoints {
  return chooseCheckpoints(capture, { seedCheckpoint: checkpoints.seed.name, endCheckpoint: checkpoints.end.name });
}

export function shippedInput(shipped: ShippedCapture, recording: CaptureRecording): RecordedInput | undefined {
  return recordedInput(shipped.capture, shippedEnds(shipped, recording));
}

export function exportedState({ content }: ShippedCapture, { files, empty_folders, dconf }: Snapshot): ExportedState {
  const bytes = Object.entries(files).map(([file, { sha256 }]) => [file, content.get(sha256) as Buffer] as const);
  const modes = Object.entries(files)
    .map(([file, { mode }]) => [file, mode & 0o777] as const)
    .filter(([, mode]) => mode !== 0o644);
  return { files: new Map(bytes), emptyFolders: empty_folders, modes: Object.fromEntries(modes), dconfKeys: dconf };
}

/** A state that passes: the recorded end, or the seed with a reply. */
export function solutionOf(task: Task, shipped: ShippedCapture, recording: CaptureRecording): ExportedState {
  const { seed, end } = shippedEnds(shipped, recording);
  const reply = demonstratedReply(task);
  if (!reply) return exportedState(shipped, end);
  const state = exportedState(shipped, seed);
  return { ...state, files: new Map([...state.files, [REPLY_FILE, Buffer.from(reply)]]) };
}
