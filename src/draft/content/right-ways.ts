// One save enters =C2-D2 and another =SUM(C2,-D2). Either is right, and a cell that holds just anything is not.
import { HomeDocuments } from '../../grade/documents/home-documents.js';
import { evaluateChecks } from '../../grade/evaluate-checks.js';
import type { Check, Environment } from '../../kernel/index.js';
import type { FileDraft, States } from './draft-file.js';

/** Drafts the changed files from one demonstration, as loosely as its `also` saves safely allow. */
type DraftFiles = (states: States) => Promise<FileDraft>;

/** A draft that every right save passes: widened for those that are like the demonstration, and with a way of its own for any other. */
export async function draftRightWays(
  { registry }: Environment,
  states: States,
  draftFiles: DraftFiles,
): Promise<FileDraft> {
  const passing = async (checks: Check[], saves: HomeDocuments[]): Promise<HomeDocuments[]> => {
    const results = await Promise.all(saves.map((save) => evaluateChecks(registry, checks, save, states)));
    return saves.filter((_, index) => results[index]?.every(({ passed }) => passed));
  };
  // What was loosened for a save that fails all the same is taken back.
  async function widenedFor(also: HomeDocuments[]): Promise<FileDraft> {
    const draft = await draftFiles({ ...states, also });
    const served = await passing([...draft.checks, ...draft.guards], also);
    return served.length === also.length ? draft : widenedFor(served);
  }

  const main = await widenedFor(states.also);
  const [file] = main.checks.map((check) => check.file);
  if (file === undefined) return main;
  const ways: Check[] = [{ kind: 'all_of', file, checks: nested(main) }];
  for (const [index, save] of states.also.entries()) {
    if ((await passing([{ kind: 'any_of', file, checks: ways }], [save])).length > 0) continue;
    const way = {
      kind: 'like_save',
      file,
      save: index + 1,
      checks: nested(await draftFiles({ ...states, demonstration: save, also: [] })),
    };
    // A save that holds no edit is no way to make it, and the export says so.
    if (way.checks.length > 0 && (await passing([way], [states.seed])).length === 0) ways.push(way);
  }
  if (ways.length === 1) return main;
  const message = `The right saves differ in what the edit is, so the task accepts each of ${ways.length} ways as a whole, with its own guards.`;
  return {
    ...main,
    checks: [{ id: 'one-of-the-right-ways', kind: 'any_of', file, checks: ways }],
    guards: [],
    notes: [...main.notes, { code: 'several_ways', message }],
  };
}

function nested({ checks, guards }: FileDraft): Check[] {
  return [...checks, ...guards].map(({ id, guard, ...check }) => check);
}
