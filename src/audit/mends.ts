import type { CaptureRecording } from '../capture/open-recording.js';
import { wholeView } from '../draft/content/saved-trees.js';
import { draftTask } from '../draft/draft-task.js';
import { evaluateChecks } from '../grade/evaluate-checks.js';
import { allChecks } from '../grade/task-checks.js';
import type { Baselines, Check, Documents, Environment, Task } from '../kernel/index.js';
import { Meaning } from '../toolkit/meaning/comparison/meaning.js';
import { Allowances } from '../toolkit/meaning/guarding/allowances.js';
import { DamageFinder } from '../toolkit/meaning/guarding/damage.js';
import { remedyFor } from '../toolkit/meaning/guarding/remedy.js';
import type { Exception } from '../toolkit/meaning/members/exception.js';
import { isScalar, valueAt } from '../toolkit/tree/mutation/index.js';
import { buildPointer } from '../toolkit/tree/pointers/index.js';
import type { Mend, TriedState } from './audit.js';
import type { State } from './generate-states.js';

/** Finds the change to a task that would grade a state well. Each check that it offers has been tried on that state. */
export class Mender {
  private drafted: Promise<Check[]> | undefined;

  constructor(
    private readonly environment: Environment,
    private readonly recording: CaptureRecording,
    private readonly baselines: Baselines,
    private readonly task: Task,
  ) {}

  mend(state: State, { failures }: TriedState): Promise<Mend> {
    const failed = allChecks(this.task).find(({ id }) => id === failures[0]?.id);
    return failed ? this.loosening(state, failed) : this.tightening(state);
  }

  private async tightening(state: State): Promise<Mend> {
    const [found] = await this.draftedChecks(state.documents, false);
    if (!found) return this.rawCheck(state);
    const { id, ...check } = found;
    if (check.kind !== 'rest_unchanged') return { advice: 'Add this check.', check };
    const own = allChecks(this.task).find(({ kind, file }) => kind === check.kind && file === check.file);
    const advice = own ? `The exceptions of "${own.id}" are too wide. Replace it with this guard.` : 'Add this guard.';
    return { advice, check };
  }

  /** For a fault that the content view does not show. */
  private async rawCheck({ file, mutant, looksSame }: State): Promise<Mend> {
    const cause = looksSame
      ? "The content view does not show this, so a rule of the application's profile or of the format is too wide."
      : 'The draft accepts this too, since nothing in the prompt rules it out. State what is wanted there, and draft again.';
    const reading = file === null ? undefined : (await this.recording.demonstration.read(file))?.result;
    const path = mutant?.patches[0]?.path ?? [];
    const value = reading?.shape && reading.shape !== 'lines' ? valueAt(reading.view, path) : undefined;
    if (file === null || !isScalar(value)) return { advice: cause };
    const check = { kind: 'value_equals', file, pointer: buildPointer(path), value };
    return { advice: `${cause} Meanwhile, add this check, with selectors in place of its positions.`, check };
  }

  private async loosening(state: State, failed: Check & { id: string }): Promise<Mend> {
    if (failed.kind === 'rest_unchanged') {
      const exception = await this.exceptionFor(state, failed);
      const advice = `Add ${exception ? 'this entry' : 'an entry for that file'} to the "except" of "${failed.id}".`;
      return { advice, ...(exception && { exception }) };
    }
    const own = new Set(allChecks(this.task).map(withoutId));
    const drafted = await this.draftedChecks(state.documents, true);
    const found = drafted.find((one) => one.file === failed.file && !one.guard && !own.has(withoutId(one)));
    if (!found || failed.guard)
      return { advice: `Delete "${failed.id}", or take out of it what this state does otherwise.` };
    const { id, ...check } = found;
    return { advice: `Replace "${failed.id}" with this check, which reads the file as its user means it.`, check };
  }

  private async exceptionFor({ documents }: State, guard: Check): Promise<Exception | undefined> {
    const { seed, demonstration } = this.baselines;
    const from = typeof guard.from === 'string' ? guard.from : guard.file;
    const contents = [seed.content(from), demonstration.content(guard.file), documents.content(guard.file)];
    const [was, shown, is] = (await Promise.all(contents)).map(wholeView);
    if (!was || !shown || !is) return undefined;
    const meaning = new Meaning(is.rules);
    const finder = new DamageFinder(
      was.view.root,
      meaning,
      new Allowances(was.view.root, (guard.except ?? []) as Exception[]),
    );
    const [damage] = finder.damageAmong(finder.changesIn(is.view.root), finder.changesIn(shown.view.root));
    return damage && remedyFor(damage, meaning);
  }

  /** The checks and guards of the content draft that give this verdict on the state. */
  private async draftedChecks(state: Documents, passing: boolean): Promise<Check[]> {
    const { environment, recording, task } = this;
    this.drafted ??= draftTask(environment, recording, { prompt: task.prompt }).then((draft) => [
      ...draft.task.checks,
      ...draft.guards,
    ]);
    const checks = await this.drafted;
    const results = await evaluateChecks(environment.registry, checks, state, this.baselines);
    return checks.filter((_, index) => results[index]?.passed === passing);
  }
}

function withoutId({ id, ...check }: Check): string {
  return JSON.stringify(Object.entries(check).sort());
}
