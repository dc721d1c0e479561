import { resolveTask } from '../bundle/tasks/resolve-task.js';
import type { Snapshot } from '../capture/capture.js';
import type { CaptureRecording } from '../capture/open-recording.js';
import { between } from '../capture/steps.js';
import { checkProblems } from '../draft/check-problems.js';
import { draftTask, type DraftOptions } from '../draft/draft-task.js';
import { readPrompt } from '../draft/prompt/prompt.js';
import { evaluateChecks, kindOf } from '../grade/evaluate-checks.js';
import { gradeAttempt } from '../grade/grade-attempt.js';
import { abstains } from '../grade/reply.js';
import type { Baselines, Check, Documents, Environment, Prompt, RuleBook, Task } from '../kernel/index.js';
import { remembered } from '../toolkit/remembering.js';
import { stringifyJson } from '../toolkit/text/json-text.js';

const MOST_STORED_DIFFERENCES = 12;

/** A state whose verdict is known. */
export interface Known {
  name: string;
  documents: Documents;
  snapshot: Snapshot;
  /** For a right one, how a `like_save` names it. */
  model?: { save: number } | { attempt: string };
}

/** The states that a task must accept and reject, and the means to try a check on them. */
export class Evidence {
  readonly baselines: Baselines;
  readonly right: Known[];
  readonly wrong: Known[];
  /** The seed and its resaves, which are also among `wrong`. */
  readonly unedited: Known[];
  private readonly verdicts = new Map<Known, Map<string, Promise<boolean>>>();
  private readonly drafts = new Map<string, Promise<Check[]>>();

  constructor(
    readonly environment: Environment,
    readonly recording: CaptureRecording,
    private readonly rules: RuleBook,
    private readonly task: Task,
  ) {
    const { capture, checkpoints, labelled = [] } = recording;
    const known = (name: string, snapshot: Snapshot): Known => ({
      name,
      snapshot,
      documents: recording.documentsAt(snapshot).withRules(rules),
    });
    const further = (kind: 'also' | 'resaved'): Known[] =>
      recording[kind].map((_, index) => ({
        ...known(`--${kind} save ${index + 1}`, capture[kind][index] as Snapshot),
        ...(kind === 'also' && { model: { save: index + 1 } }),
      }));
    const attempts = (right: boolean): Known[] =>
      labelled
        .filter(({ attempt }) => attempt.right === right)
        .map(({ attempt, documents }) => ({
          name: attempt.name,
          snapshot: attempt,
          ...(right && { model: { attempt: attempt.name } }),
          documents: documents.withRules(rules),
        }));
    this.baselines = resolveTask(task, recording, rules).baselines;
    this.unedited = abstains(task) ? [] : [known('the seed', checkpoints.seed), ...further('resaved')];
    this.right = [
      ...(abstains(task) ? [] : [known('the demonstration', checkpoints.end), ...further('also')]),
      ...attempts(true),
    ];
    this.wrong = [...this.unedited, ...attempts(false)];
  }

  get prompt(): Prompt {
    return readPrompt(this.task.prompt, this.environment.registry.all('lexicon'));
  }

  passes(check: Check, state: Known, guard = this.task.guard): Promise<boolean> {
    const known = remembered(this.verdicts, state, () => new Map<string, Promise<boolean>>());
    return remembered(known, stringifyJson([check, guard ?? null]), async () => {
      const results = await evaluateChecks(this.environment.registry, [check], state.documents, {
        ...this.baselines,
        guard,
      });
      return results.every(({ passed }) => passed);
    });
  }

  async accepts(task: Task, state: Known): Promise<boolean> {
    if (!abstains(task)) return every(checksIn(task), (check) => this.passes(check, state, task.guard));
    const resolved = resolveTask(task, this.recording, this.rules);
    return (await gradeAttempt(this.environment, resolved.task, state.documents, this.baselines)).passed;
  }

  /** Whether an export would take the check. */
  async isSound(check: Check): Promise<boolean> {
    const { registry } = this.environment;
    const { prompt } = this;
    if (kindOf(registry, check).problem?.(check)) return false;
    return (await checkProblems(registry, { check, recording: this.recording, prompt }, '')).length === 0;
  }

  /** The checks and guards that today's draft gives for getting from one state to another. */
  drafted(
    from: Known | undefined,
    to: Known | undefined,
    options: DraftOptions = { prompt: this.task.prompt },
  ): Promise<Check[]> {
    const { recording } = this;
    return remembered(this.drafts, JSON.stringify([from?.name, to?.name, options]), async () => {
      const [seed, end] = [from?.snapshot ?? recording.checkpoints.seed, to?.snapshot ?? recording.checkpoints.end];
      const edit = (from ?? to) ? between(recording, { name: 'from', ...seed }, { name: 'to', ...end }) : recording;
      const { task, guards, view, drafted } = await draftTask(
        { ...this.environment, progress: () => undefined },
        edit,
        options,
      );
      if (options.view && view !== options.view) return [];
      // Noise, or another writer's habits, would tell two saves apart by how they were saved and not by what is wrong.
      const stored = drafted.flatMap(({ sifted }) => sifted.edits).length;
      return view === 'raw' && (stored === 0 || stored > MOST_STORED_DIFFERENCES) ? [] : [...task.checks, ...guards];
    });
  }
}

export function checksIn({ checks, parts = [] }: Task): Check[] {
  return [...parts.flatMap((part) => part.checks), ...checks];
}

export function isSameCheck(one: Check, other: Check): boolean {
  const spelt = ({ id, ...check }: Check): string =>
    stringifyJson(Object.entries(check).sort(([a], [b]) => (a < b ? -1 : 1)));
  return spelt(one) === spelt(other);
}

export async function every<Item>(items: Iterable<Item>, test: (item: Item) => Promise<boolean>): Promise<boolean> {
  for (const item of items) if (!(await test(item))) return false;
  return true;
}

export async function those<Item>(items: Iterable<Item>, test: (item: Item) => Promise<boolean>): Promise<Item[]> {
  const kept: Item[] = [];
  for (const item of items) if (await test(item)) kept.push(item);
  return kept;
}
