import type { CaptureRecording } from '../capture/open-recording.js';
import { stepsOf } from '../capture/steps.js';
import { resolveRules } from './content/resolve-rules.js';
import type { HomeDocuments } from '../grade/documents/home-documents.js';
import { evaluateChecks } from '../grade/evaluate-checks.js';
import { MAX_CHECKS, type Check, type Environment, type Part, type Verdict } from '../kernel/index.js';
import { stringifyJson } from '../toolkit/text/json-text.js';
import { remembered } from '../toolkit/remembering.js';
import { draftTask, type DraftedTask, type DraftOptions } from './draft-task.js';
import type { DraftNote } from './draft.js';

interface RecordedStep {
  recording: CaptureRecording;
  checks: Check[];
}

/** Evaluates a check on a state, under the rules and baselines that the export will use. */
type Judge = (check: Check, state: HomeDocuments) => Promise<Verdict>;

/**
 * Drafts a part for each step between checkpoints. Each check of the whole edit goes to the step that makes it pass, so
 * the parts together accept what the whole draft does. The guards are the whole edit's, so no part is damage to another.
 */
export async function draftParts(
  environment: Environment,
  recording: CaptureRecording,
  options: DraftOptions,
): Promise<DraftedTask> {
  const whole = await draftTask(environment, recording, options);
  const judge = await judgeFor(environment, recording);
  const steps = stepsOf(recording).map((step): RecordedStep => ({ recording: step, checks: [] }));
  for (const check of whole.task.checks) (await settlingStep(check, steps, judge))?.checks.push(check);

  const needsWork = (checks: Check[]): Promise<boolean> =>
    failsOnEach([recording.seed, ...recording.resaved], checks, judge);
  const parts: Part[] = [];
  const notes = [...whole.notes];
  for (const step of steps) {
    // One check of the whole edit may span several steps. A draft of the step alone then tells them apart.
    if (!(await needsWork(step.checks))) {
      const { task } = await draftTask(environment, step.recording, options);
      step.checks.push(...(await passingOn([recording.demonstration, ...recording.also], task.checks, judge)));
    }
    const { name } = step.recording.checkpoints.end;
    if (await needsWork(step.checks)) parts.push(partOf(name, step.checks, parts));
    // Quitting after the last named checkpoint makes a step in which nothing happens.
    else if (step !== steps.at(-1)) notes.push(noPart(name));
  }
  if (parts.length === 0) return { ...whole, notes };
  // What a step with no part was given must still hold.
  const kept = new Set(parts.flatMap(({ checks }) => checks.map(essence)));
  const guards = whole.task.checks
    .filter((check) => !kept.has(essence(check)))
    .map((check) => ({ ...check, guard: true }));
  return { ...whole, task: { ...whole.task, checks: [], parts }, guards: [...whole.guards, ...guards], notes };
}

function essence(check: Check): string {
  return stringifyJson({ ...check, id: undefined });
}

async function judgeFor(environment: Environment, recording: CaptureRecording): Promise<Judge> {
  const rules = await resolveRules(environment, recording);
  const ruled = new Map<HomeDocuments, HomeDocuments>();
  const underRules = (state: HomeDocuments): HomeDocuments => remembered(ruled, state, () => state.withRules(rules));
  const baselines = {
    seed: underRules(recording.seed),
    demonstration: underRules(recording.demonstration),
    also: recording.also.map(underRules),
  };
  return async (check, state) =>
    (await evaluateChecks(environment.registry, [check], underRules(state), baselines))[0] as Verdict;
}

async function passingOn(states: HomeDocuments[], checks: Check[], judge: Judge): Promise<Check[]> {
  const verdicts = await Promise.all(checks.map((check) => Promise.all(states.map((state) => judge(check, state)))));
  return checks.filter((_, index) => verdicts[index]?.every(({ passed }) => passed));
}

async function failsOnEach(states: HomeDocuments[], checks: Check[], judge: Judge): Promise<boolean> {
  const verdicts = await Promise.all(states.map((state) => Promise.all(checks.map((check) => judge(check, state)))));
  return verdicts.every((onState) => onState.some(({ passed, decided }) => decided && !passed));
}

/** The step from which a check passes for good. */
async function settlingStep(check: Check, steps: RecordedStep[], judge: Judge): Promise<RecordedStep | undefined> {
  const verdicts = await Promise.all(steps.map(({ recording }) => judge(check, recording.demonstration)));
  return steps[verdicts.findLastIndex(({ passed }) => !passed) + 1];
}

function partOf(checkpoint: string, checks: Check[], earlier: Part[]): Part {
  const words = checkpoint
    .toLowerCase()
    .slice(0, 24)
    .match(/[a-z0-9]+/g) ?? ['step'];
  const name = unused(
    words.join('-'),
    earlier.map((part) => part.name),
  );
  const distinct = new Map(checks.map((check) => [essence(check), check]));
  const ids: string[] = [];
  const named = [...distinct.values()].slice(0, MAX_CHECKS).map((check) => {
    ids.push(unused(`${name}:${check.id}`, ids));
    return { ...check, id: ids.at(-1) };
  });
  return { name, weight: 1, checks: named };
}

function unused(name: string, taken: string[]): string {
  let candidate = name;
  for (let number = 2; taken.includes(candidate); number++) candidate = `${name}-${number}`;
  return candidate;
}

function noPart(checkpoint: string): DraftNote {
  return {
    code: 'no_part',
    message: `The step to the checkpoint "${checkpoint}" has no part: it changed nothing that a check can see, or nothing that sets the end apart from the seed.`,
  };
}
