import type { RuledBaselines } from '../captures/open-recording.js';
import { checkId, explainCheck } from '../grading/evaluate-checks.js';
import type { Environment, ExportedTask, Task } from '../kernel/index.js';
import { buildVerifier } from '../verifier/build-verifier.js';
import { refuseMissingPython } from './missing-python.js';

/** What an exporter needs of a valid task. */
export async function exportedTask(
  environment: Environment,
  task: Task,
  application: string,
  baselines: RuledBaselines,
): Promise<ExportedTask> {
  const { registry } = environment;
  await refuseMissingPython(registry, task.checks, baselines);
  return {
    task,
    application,
    explanations: task.checks.map((check, index) => ({
      id: checkId(check, index),
      guard: check.guard ?? false,
      text: explainCheck(registry, check),
    })),
    verifier: await buildVerifier(environment, { task, rules: baselines.seed.rules, baselines, application }),
  };
}
