import { chooseCheckpoints } from '../capture/choose-checkpoints.js';
import { readCapture } from '../capture/read-capture.js';
import { STAND_IN } from '../capture/host-traces.js';
import { relocateSettings } from '../capture/relocated-settings.js';
import { lay } from '../capture/resave.js';
import type { Environment, Outcome } from '../kernel/index.js';
import { refuseOccupied, writeWholeFolder } from '../storage/whole-folder.js';

export interface ExtractOptions {
  capture: string;
  /** The folder to write. */
  home: string;
  /** By default the last. */
  checkpoint?: string;
}

export interface ExtractResult {
  home: string;
  checkpoint: string;
  files: string[];
}

/** Writes a checkpoint of a capture as a home folder, as it was recorded, but that its settings say /home/user. */
export async function extractHome(_environment: Environment, options: ExtractOptions): Promise<Outcome<ExtractResult>> {
  const capture = readCapture(options.capture);
  const { end } = chooseCheckpoints(capture, { endCheckpoint: options.checkpoint });
  refuseOccupied(options.home);
  await writeWholeFolder(options.home, (staging) => {
    lay(capture, end, staging);
    relocateSettings(staging, capture.host, STAND_IN.home);
  });
  return {
    result: { home: options.home, checkpoint: end.name, files: Object.keys(end.files) },
    limitations: [
      ...Object.entries(end.skipped ?? {}).map(([file, { cause }]) => `${file} was not recorded: ${cause}.`),
      ...(Object.keys(end.dconf ?? {}).length > 0 ? ["The application's dconf keys are not in the folder."] : []),
    ],
  };
}
