import type { LabelledAttempt } from '../../capture/capture.js';
import type { CaptureRecording } from '../../capture/open-recording.js';
import type { HomeDocuments } from '../../grade/documents/home-documents.js';
import { gradeAttempt } from '../../grade/grade-attempt.js';
import { abstains, OUTCOME_ID } from '../../grade/reply.js';
import { allChecks, scoredParts } from '../../grade/task-checks.js';
import type { CheckResult, Environment, Task } from '../../kernel/index.js';
import { checkProblems } from '../../draft/check-problems.js';
import { readPrompt } from '../../draft/prompt/prompt.js';
import { PLACEHOLDER_PROMPT } from '../../draft/placeholder-prompt.js';
import { refuseProblems, type Problem } from '../../draft/problems.js';
import type { ResolvedTask } from './resolve-task.js';

export interface ValidTask {
  name: string;
  /** How many it has, guards included. */
  checks: number;
  /** The ids of the checks that fail on what the seed shows. */
  failing_on_seed: string[];
}

/** A recorded state, by the names that a refusal's code and its message give it. */
type State = [code: string, name: string, documents: HomeDocuments];

/** Refuses a task unless it fails on the seed and each plain resave, and passes on the end and each other solution. */
export async function validateTask(
  environment: Environment,
  { task, baselines }: ResolvedTask,
  recording: CaptureRecording,
): Promise<ValidTask> {
  const checks = allChecks(task);
  const prompt = readPrompt(task.prompt, environment.registry.all('lexicon'));
  const scrutinised = checks.map((check) =>
    checkProblems(environment.registry, { check, recording, prompt }, `check "${check.id}"`),
  );
  refuseProblems([...placeholderPrompt(task), ...(await Promise.all(scrutinised)).flat()]);

  const resultsOn = async (state: HomeDocuments): Promise<CheckResult[]> =>
    (await gradeAttempt(environment, task, state, baselines)).results;
  const further = (option: 'also' | 'resaved'): State[] =>
    recording[option].map((state, index) => [
      option,
      `--${option} save ${index + 1}`,
      state.withRules(baselines.seed.rules),
    ]);
  const unedited = abstains(task) ? mustPassButForReply : mustFail;

  const onSeed = await resultsOn(baselines.seed);
  const onEnd = abstains(task) ? [] : await resultsOn(baselines.demonstration);
  // What is wrong at either end would only be told again for each further save.
  refuseProblems([...mustPass(task, onEnd, 'end', 'the end state'), ...unedited(task, onSeed, 'seed', 'the seed')]);
  const problems: Problem[] = [];
  for (const [code, name, state] of abstains(task) ? [] : further('also'))
    problems.push(...mustPass(task, await resultsOn(state), code, name));
  for (const [code, name, state] of further('resaved'))
    problems.push(...unedited(task, await resultsOn(state), code, name));
  for (const { attempt, documents } of recording.labelled ?? [])
    problems.push(...asLabelled(task, await resultsOn(documents.withRules(baselines.seed.rules)), attempt));
  refuseProblems(problems);

  const guards = checks.filter(({ guard }) => guard).map(({ id }) => id);
  const failing = onSeed.filter((result) => failsDecidedly(result) && !guards.includes(result.id));
  return { name: task.name, checks: onSeed.length, failing_on_seed: failing.map(({ id }) => id) };
}

function asLabelled(task: Task, results: CheckResult[], { name, right }: LabelledAttempt): Problem[] {
  const remedy = 'Run `rea refine` on the bundle to mend the task';
  if (right)
    return mustPass(task, results, 'right', `the kept attempt ${name}`).map((one) => ({
      ...one,
      message: `${one.message}. ${remedy}.`,
    }));
  if (results.some(({ passed }) => !passed)) return [];
  return [
    { code: 'passes_on_wrong', message: `every check passes on the kept attempt ${name}, which is wrong. ${remedy}.` },
  ];
}

function placeholderPrompt({ prompt, variations = [] }: Task): Problem[] {
  if (![prompt, ...variations.map((one) => one.prompt)].some((one) => one.includes(PLACEHOLDER_PROMPT))) return [];
  return [
    { code: 'placeholder_prompt', message: `"prompt" is still the draft's placeholder. Write what the user asks for.` },
  ];
}

function mustPass(task: Task, results: CheckResult[], code: string, state: string): Problem[] {
  return results
    .filter(({ passed }) => !passed)
    .map(({ id, decided, reason: plain, detail: reason = plain }) => ({
      code: `fails_on_${code}`,
      message: `check "${id}" ${decided ? 'fails' : "can't be decided"} on ${state}, which must pass: ${reason}${pointerAdvice(task, id, reason)}`,
    }));
}

/** The content view reshapes a file, so a pointer that was written from the file's own text may name nothing there. */
function pointerAdvice(task: Task, id: string, reason: string): string {
  const check = allChecks(task).find((one) => one.id === id);
  const readsContent = check?.view === 'content' || reason.includes('content view');
  return check?.file && readsContent && /has no member|names no|^wanted .* 0 members/.test(reason)
    ? `. \`rea inspect CAPTURE --file ${check.file} --view content\` lists the pointers of that view.`
    : '';
}

/** In a `clarify` or `stop` task, the reply is all that an unedited state lacks. */
function mustPassButForReply(task: Task, results: CheckResult[], code: string, state: string): Problem[] {
  const replied = results.some(({ id, passed }) => id === OUTCOME_ID && passed);
  if (replied) return [{ code: `passes_on_${code}`, message: `${state} holds the reply already. Remove that file.` }];
  return mustPass(
    task,
    results.filter(({ id }) => id !== OUTCOME_ID),
    code,
    `${state} with a reply`,
  );
}

/** Each part must fail by itself, or doing nothing would earn its weight. */
function mustFail(task: Task, results: CheckResult[], code: string, state: string): Problem[] {
  const own = allChecks(task).flatMap(({ id, guard }) => (guard ? [] : [id]));
  const groups = task.parts ? scoredParts(task) : [{ name: undefined, checks: own }];
  return groups.flatMap(({ name, checks }) =>
    noDecidedFailure(
      results.filter(({ id }) => checks.includes(id)),
      code,
      state,
    ).map((problem) => (name ? { ...problem, message: `in the part "${name}", ${problem.message}` } : problem)),
  );
}

function noDecidedFailure(results: CheckResult[], code: string, state: string): Problem[] {
  if (results.some(failsDecidedly)) return [];
  const advice = 'Add a check for what the edit changed';
  const undecided = results.filter(({ passed }) => !passed);
  if (undecided.length > 0) {
    return undecided.map(({ id, reason }) => ({
      code: `undecided_on_${code}`,
      message: `check "${id}" fails on ${state} only because it can't be decided there: ${reason}. ${advice} that the view shows.`,
    }));
  }
  const cause =
    results.length === 0 ? 'is a guard' : `passes on ${state} (${results.map(({ id }) => `"${id}"`).join(', ')})`;
  return [{ code: `passes_on_${code}`, message: `every check ${cause}, so doing nothing would pass. ${advice}.` }];
}

function failsDecidedly({ passed, decided }: CheckResult): boolean {
  return decided && !passed;
}
