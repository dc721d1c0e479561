import { taskOf, type Bundle } from '../../bundle/open-bundle.js';
import { recordedInput } from '../../capture/recorded-input.js';
import type { Desktop } from '../../desktop/desktop.js';
import type { Controls } from '../../desktop/input/screen.js';
import { withTexts, type RecordedInput, type Step } from '../../desktop/input/recorded.js';
import { abstains } from '../../grade/reply.js';
import { ReaError, Refusal } from '../../kernel/index.js';
import { relocated } from '../../capture/relocated-settings.js';
import type { Solver } from '../solver.js';

export function inputOf(bundle: Bundle): RecordedInput {
  if (abstains(taskOf(bundle)))
    throw new Refusal(
      'nothing_to_replay',
      `The task of ${bundle.folder} asks for no edit, so no keys solve it. Use \`rea run --oracle\`.`,
    );
  const input = recordedInput(bundle.recording.capture, bundle.recording.checkpoints);
  if (input) return input;
  throw new Refusal(
    'no_recorded_input',
    `The bundle ${bundle.folder} holds no recorded keys or clicks. Record the task with \`rea capture\`, without --no-record-input, and export it again.`,
  );
}

export function replayedInput({ screen, steps }: RecordedInput): Solver {
  return {
    screen,
    async act({ desktop, controls, signal }) {
      try {
        await play(desktop, steps, signal, controls);
        return {};
      } catch (error) {
        if (error instanceof ReaError && error.code === 'replay_failed') return { replay_error: error.message };
        throw error;
      }
    },
  };
}

export async function play(desktop: Desktop, steps: Step[], signal?: AbortSignal, controls?: Controls): Promise<void> {
  const { replay } = await import('../../desktop/input/replay.js');
  const here = steps.map((step) => withTexts(step, (text) => relocated(text, desktop.home)));
  await replay(await desktop.screen(signal), here, controls && ((action) => controls.perform(action)));
}
