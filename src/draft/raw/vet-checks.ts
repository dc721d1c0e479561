import type { CaptureRecording } from '../../capture/open-recording.js';
import { evaluateChecks, kindOf } from '../../grade/evaluate-checks.js';
import type { Check, Json, Prompt, Registry } from '../../kernel/index.js';
import { checkProblems } from '../check-problems.js';
import { isRefusedValue, stringsIn } from '../../toolkit/text/refused-values.js';

/** Asks of a raw check what the export will, so that a draft suggests none that it would refuse. */
export interface Vetting {
  acceptsValue(value: Json): boolean;
  acceptsCheck(check: Check): Promise<boolean>;
}

export function vetting(registry: Registry, recording: CaptureRecording, prompt: Prompt): Vetting {
  const { seed, demonstration, also, traces } = recording;
  return {
    acceptsValue: (value) => !isRefusedValue(value, prompt) && !stringsIn(value).some((text) => traces.namedIn(text)),
    async acceptsCheck(check) {
      if (kindOf(registry, check).problem?.(check)) return false;
      if ((await checkProblems(registry, { check, recording, prompt }, 'check')).length > 0) return false;
      for (const state of [demonstration, ...also, ...(check.guard ? [seed] : [])]) {
        const [result] = await evaluateChecks(registry, [check], state, recording);
        if (!result?.passed) return false;
      }
      return true;
    },
  };
}
