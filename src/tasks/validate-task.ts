import type { CaptureRecording, RuledBaselines } from '../captures/open-recording.js';
import type { HomeDocuments } from '../documents/home-documents.js';
import { checkId, evaluateChecks } from '../grading/evaluate-checks.js';
import type { CheckResult, Registry, Task } from '../kernel/index.js';
import { checkProblems } from './check-problems.js';
import { PLACEHOLDER_PROMPT } from './placeholder-prompt.js';
import { refuseProblems, type Problem } from './problems.js';

export interface ValidTask {
  name: string;
  /** How many it has, guards included. */
  checks: number;
  /** The ids of the checks that fail on what the seed shows. */
  failing_on_seed: string[];
}

/** Refuses a task unless it fails on the seed and each plain resave, and passes on the end and each other solution. */
export async function validateTask(
  registry: Registry,
  task: Task,
  recording: CaptureRecording,
  baselines: RuledBaselines,
): Promise<ValidTask> {
  const { checks, prompt } = task;
  const scrutinised = checks.map((check, index) =>
    checkProblems(registry, { check, recording, prompt }, `check "${checkId(check, index)}"`),
  );
  refuseProblems([...placeholderPrompt(task), ...(await Promise.all(scrutinised)).flat()]);

  const { rules } = baselines.seed;
  const resultsOn = (state: HomeDocuments): Promise<CheckResult[]> =>
    evaluateChecks(registry, checks, state, baselines);
  const withoutGuards = (results: CheckResult[]): CheckResult[] => results.filter((_, index) => !checks[index]?.guard);

  const onSeed = withoutGuards(await resultsOn(baselines.seed));
  const problems = [
    ...mustPass(await resultsOn(baselines.demonstration), 'fails_on_end', 'the end state'),
    ...mustFail(onSeed, 'passes_on_seed', 'the seed'),
  ];
  // What fails on the end would only be told again for each further save.
  refuseProblems(problems);
  for (const [index, state] of recording.also.entries())
    problems.push(...mustPass(await resultsOn(state.withRules(rules)), 'fails_on_also', `--also save ${index + 1}`));
  for (const [index, state] of recording.resaved.entries()) {
    const results = withoutGuards(await resultsOn(state.withRules(rules)));
    problems.push(...mustFail(results, 'passes_on_resaved', `--resaved save ${index + 1}`));
  }
  refuseProblems(problems);
  return { name: task.name, checks: checks.length, failing_on_seed: onSeed.filter(failsDecidedly).map(({ id }) => id) };
}

function placeholderPrompt({ prompt }: Task): Problem[] {
  if (!prompt.includes(PLACEHOLDER_PROMPT)) return [];
  return [
    { code: 'placeholder_prompt', message: `"prompt" is still the draft's placeholder. Write what the user asks for.` },
  ];
}

function mustPass(results: CheckResult[], code: string, state: string): Problem[] {
  return results
    .filter(({ passed }) => !passed)
    .map(({ id, decided, reason }) => ({
      code,
      message: `check "${id}" ${decided ? 'fails' : "can't be decided"} on ${state}, which must pass: ${reason}`,
    }));
}

function mustFail(results: CheckResult[], code: string, state: string): Problem[] {
  if (results.some(failsDecidedly)) return [];
  const advice = 'Add a check for what the edit changed';
  if (results.length === 0)
    return [{ code, message: `every check is a guard, so doing nothing would pass. ${advice}.` }];
  const undecided = results.filter(({ passed }) => !passed);
  if (undecided.length === 0) {
    const ids = results.map(({ id }) => `"${id}"`).join(', ');
    return [{ code, message: `every check passes on ${state} (${ids}), so doing nothing would pass. ${advice}.` }];
  }
  return undecided.map(({ id, reason }) => ({
    code: code.replace('passes', 'undecided'),
    message: `check "${id}" fails on ${state} only because it can't be decided there: ${reason}. ${advice} that the view shows.`,
  }));
}

function failsDecidedly({ passed, decided }: CheckResult): boolean {
  return decided && !passed;
}
