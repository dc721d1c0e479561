import { isDeepStrictEqual } from 'node:util';
import { resolveTask } from '../../bundle/tasks/resolve-task.js';
import type { CaptureRecording } from '../../capture/open-recording.js';
import { resolveRules } from '../../draft/content/resolve-rules.js';
import { draftTask, type DraftedTask } from '../../draft/draft-task.js';
import { gradeAttempt } from '../../grade/grade-attempt.js';
import { Refusal, type Check, type Environment, type Outcome, type Task } from '../../kernel/index.js';
import { withAuthorsEdits } from './authors-edits.js';
import { otherPlaces, placesOf } from './changed-places.js';
import { holdsValue, savedValues, wasEntered, type SavedValues } from './held-values.js';
import { standsIn, substituted, type Swap } from './substitution.js';

/** An edit with its unedited draft. */
export interface Studied {
  draft: DraftedTask;
  saved: SavedValues;
}

export interface Variant {
  name: string;
  /** As the prompt gives them. */
  swaps: Swap[];
  /** As they were typed. */
  typed: Swap[];
  /** The new values that were not typed, and that its own seed must therefore hold. */
  untyped: string[];
  hasOwnSeed: boolean;
}

export async function study(environment: Environment, recording: CaptureRecording, prompt: string): Promise<Studied> {
  const draft = await draftTask(environment, recording, { prompt });
  return {
    draft,
    saved: await savedValues(
      recording,
      draft.drafted.map(({ path }) => path),
    ),
  };
}

/** The task for a replayed variant. It refuses one that did not do what its prompt asks. */
export async function variantTask(
  environment: Environment,
  original: Studied & { task: Task },
  variant: Variant,
  recording: CaptureRecording,
): Promise<Outcome<Task>> {
  const { name, swaps, typed } = variant;
  const prompt = substituted(original.task.prompt.normalize(), swaps);
  const own = await study(environment, recording, prompt);
  const doubts = checkValues(original, own, variant);
  const entered = typed.filter(({ from }) => wasEntered(original.saved, from));
  const moved = otherPlaces(placesOf(original.draft), placesOf(own.draft), entered, variant.hasOwnSeed);
  if (moved) throw new Refusal('other_places', moved);

  const rules = await resolveRules(environment, recording);
  const passes = async (check: Check): Promise<boolean> => {
    const { task, baselines } = resolveTask({ name, prompt, checks: [check] }, recording, rules);
    return (await gradeAttempt(environment, task, baselines.demonstration, baselines)).passed;
  };
  const drafts = { original: checksOf(original), variant: checksOf(own) };
  const { result: task, limitations } = await withAuthorsEdits(original.task, drafts, [...swaps, ...typed], passes);
  const changed = swaps.filter(({ from, to }) => from !== to);
  const reworded = (task.variations ?? []).map((one) => ({ ...one, prompt: one.prompt.normalize() }));
  const fitting = reworded.filter((one) => changed.every(({ from }) => standsIn(one.prompt, from)));
  const lost = reworded.filter((one) => !fitting.includes(one));
  const { variations: _, ...rest } = task;
  const variations = fitting.map((one) => ({ ...one, prompt: substituted(one.prompt, swaps) }));
  return {
    result: { ...rest, name, prompt, ...(variations.length > 0 && { variations }) },
    limitations: [
      ...doubts,
      ...limitations,
      ...lost.map(({ style }) => `The variation "${style}" words a value otherwise, so it was left out.`),
    ],
  };
}

function checksOf({ draft }: Studied): Check[] {
  return [...draft.task.checks, ...draft.guards];
}

/** Returns a warning for each value that the application stores in a way that rea can't follow. */
function checkValues(original: Studied, own: Studied, { typed, untyped, hasOwnSeed }: Variant): string[] {
  const notHeld = (value: string): Refusal =>
    new Refusal(
      'value_not_saved',
      `The saved files don't hold ${JSON.stringify(value)}. ${
        own.draft.task.checks.length === 0
          ? 'The replay changed nothing.'
          : 'The application may have completed, corrected or refused it.'
      }`,
    );
  const absent = untyped.find((value) => !own.saved.all.some((saved) => standsIn(saved, value)));
  if (absent !== undefined) throw notHeld(absent);
  return typed.flatMap((swap) => {
    if (swap.from === swap.to && !hasOwnSeed) return [];
    const holds = holdsValue(original.saved, own.saved, swap);
    if (holds) return [];
    const hadNoEffect = !hasOwnSeed && isDeepStrictEqual(original.saved.fresh, own.saved.fresh);
    if (holds === false || hadNoEffect || own.draft.task.checks.length === 0) throw notHeld(swap.to);
    return [
      `The files don't hold ${JSON.stringify(swap.from)} as it is typed, so rea could not confirm what takes its place. Look at one variant.`,
    ];
  });
}
