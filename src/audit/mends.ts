import type { CaptureRecording } from '../capture/open-recording.js';
import { wholeView } from '../draft/content/saved-trees.js';
import { draftTask } from '../draft/draft-task.js';
import { HomeDocuments } from '../grade/documents/home-documents.js';
import { remembered } from '../toolkit/remembering.js';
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

type Named = Check & { id: string };

/** Finds the change to a task that would grade a state well. Each check that it offers has been tried on that state. */
export class Mender {
  private readonly drafts = new Map<HomeDocuments | undefined, Promise<Check[]>>();

  constructor(
    private readonly environment: Environment,
    private readonly recording: CaptureRecording,
    private readonly baselines: Baselines,
    private readonly task: Task,
  ) {}

  mend(state: State, { failures }: TriedState): Promise<Mend> {
    const failed = allChecks(this.task).filter(({ id }) => failures.some((failure) => failure.id === id));
    const [first] = failed;
    if (!first) return this.tightening(state);
    return first.guard
      ? this.excepting(state, first)
      : this.widening(
          state,
          failed.filter(({ guard }) => !guard),
        );
  }

  private async tightening(state: State): Promise<Mend> {
    const [found] = await this.rejecting(state.documents);
    if (!found) return this.rawCheck(state);
    const { id, ...check } = found;
    if (check.kind !== 'rest_unchanged') return { advice: `Add this ${check.guard ? 'guard' : 'check'}.`, check };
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

  private async excepting(state: State, guard: Named): Promise<Mend> {
    if (guard.kind !== 'rest_unchanged')
      return {
        advice: `The guard "${guard.id}" takes this for damage. Delete it only if the task is to allow such changes.`,
      };
    const exception = await this.exceptionFor(state, guard);
    const advice = `Add ${exception ? 'this entry' : 'an entry for that file'} to the "except" of "${guard.id}".`;
    return { advice, ...(exception && { exception }) };
  }

  /** A check goes only if the others still require the whole edit. Otherwise it is widened. */
  private async widening(state: State, failed: Named[]): Promise<Mend> {
    const names = failed.map(({ id }) => `"${id}"`).join(', ');
    const kept = new Set(
      allChecks(this.task)
        .filter(({ id }) => !failed.some((one) => one.id === id))
        .map(withoutId),
    );
    const missing = (drafted: Check[]): Check[] =>
      drafted.filter(
        (one) => !one.guard && failed.some(({ file }) => file === one.file || !one.file) && !kept.has(withoutId(one)),
      );
    const plain = missing(await this.draft());
    if (plain.length === 0 && (await this.stillRequiresAnEdit(failed)))
      return { advice: `Delete ${names}. The other checks require the edit, and right saves differ in this.` };
    const candidates = [
      plain,
      ...(state.documents instanceof HomeDocuments ? [missing(await this.draft(state.documents))] : []),
    ];
    for (const checks of candidates.filter((some) => some.length > 0)) {
      const results = await evaluateChecks(this.environment.registry, checks, state.documents, this.baselines);
      if (!results.every(({ passed }) => passed)) continue;
      const bare = checks.map(({ id, ...check }) => check);
      const check = (bare.length === 1 ? bare[0] : { kind: 'all_of', checks: bare }) as Check;
      return { advice: `Replace ${names} with this check, which accepts both this and the demonstration.`, check };
    }
    return {
      advice: `Keep ${names}, which the task needs, and widen it: give a range with value_within, or put it in an any_of with a check for this way.`,
    };
  }

  private async stillRequiresAnEdit(without: Named[]): Promise<boolean> {
    const rest = allChecks(this.task).filter(({ id, guard }) => !guard && !without.some((one) => one.id === id));
    const results = await evaluateChecks(this.environment.registry, rest, this.baselines.seed, this.baselines);
    return results.some(({ passed, decided }) => decided && !passed);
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

  /** The checks and guards of the content draft that reject the state. */
  private async rejecting(state: Documents): Promise<Check[]> {
    const checks = await this.draft();
    const results = await evaluateChecks(this.environment.registry, checks, state, this.baselines);
    return checks.filter((_, index) => !results[index]?.passed);
  }

  /** A fresh draft's checks and guards, with `also` as one more right save. */
  private draft(also?: HomeDocuments): Promise<Check[]> {
    const { environment, recording, task } = this;
    return remembered(this.drafts, also, async () => {
      const saves = { ...recording, also: [...recording.also, ...(also ? [also] : [])] };
      const draft = await draftTask(environment, saves, { prompt: task.prompt });
      return [...draft.task.checks, ...draft.guards];
    });
  }
}

function withoutId({ id, ...check }: Check): string {
  return JSON.stringify(Object.entries(check).sort());
}
