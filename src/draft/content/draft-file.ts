import type { Recording } from '../../capture/recording.js';
import { evaluateChecks } from '../../grade/evaluate-checks.js';
import type { DraftContext, DrafterNote, Environment, FileClaim, Prompt } from '../../kernel/index.js';
import { fileCheck } from '../../toolkit/drafting/drafting.js';
import { wholeView } from '../../toolkit/drafting/saved-trees.js';
import { previewList } from '../../toolkit/tree/json-values.js';
import { draftEdit } from './draft-edit.js';
import { readEdit } from './read-edit.js';
import { seedDocuments, sourceOf } from './saved-trees.js';

/** A recording whose states are read under its rules. */
export type States = Recording;

export type FileDraft = Required<Omit<FileClaim, 'mayBeAbsent'>>;

const NOTHING: FileDraft = { checks: [], guards: [], notes: [], free: [], changes: [] };

/** What drafters are told beside a file's changes. */
export async function draftContext(
  { registry, limits }: Pick<Environment, 'registry' | 'limits'>,
  states: States,
  { file, prompt, room }: { file: string; prompt: Prompt; room: number },
): Promise<DraftContext> {
  const { seed, demonstration, also, resaved, profile } = states;
  const isCreated = seed.digest(file) === undefined;
  const created = isCreated ? wholeView(await demonstration.content(file)) : undefined;
  return {
    ...{ registry, limits, seed, demonstration, also, resaved, profile, prompt },
    seedDocuments: seedDocuments(states),
    source: isCreated ? created && (await sourceOf(created, states)) : file,
    room: Math.max(1, room - Number(isCreated)),
    evaluate: async (check, state) => (await evaluateChecks(registry, [check], state, states))[0]!,
  };
}

export async function draftFile(file: string, states: States, context: DraftContext): Promise<FileDraft> {
  const isCreated = context.seed.digest(file) === undefined;
  const claim = await claimOf(file, context);
  const draft = claim
    ? {
        ...NOTHING,
        ...(isCreated && { changes: [{ file, what: 'the file was created', before: null, after: null }] }),
        ...claim,
      }
    : await draftDocument(file, states, context);
  return isCreated && !claim?.mayBeAbsent
    ? { ...draft, checks: [fileCheck('file_present', 'create', file), ...draft.checks] }
    : draft;
}

/** What a drafter that takes the whole file makes of it, if one does. */
export async function claimOf(file: string, context: DraftContext): Promise<FileClaim | undefined> {
  for (const drafter of context.registry.all('drafter')) {
    const claim = await drafter.draftFile?.(file, context);
    if (claim) return claim;
  }
  return undefined;
}

async function draftDocument(file: string, states: States, context: DraftContext): Promise<FileDraft> {
  const edit = await readEdit(file, states, context);
  if (!edit) return { ...NOTHING, notes: [noContentView(file)] };
  const { firstSave } = edit;
  const { exceptions, unstated, notes, checks: drafted, ...draft } = await draftEdit(edit, context);
  const exact = firstSave.exact.length > 0 && { exact: firstSave.exact };
  const checks = drafted.map((check) => (check.kind === 'matches_demonstration' ? { ...check, ...exact } : check));
  const { source, seedDocuments } = context;
  const guard = {
    kind: 'rest_unchanged',
    file,
    guard: true,
    ...(source && source !== file && { from: source }),
    ...(exceptions.length && { except: exceptions }),
    ...exact,
  };
  const isUnknowable = unstated.length > 0 && (!edit.fromNothing || seedDocuments.length === 0);
  return {
    ...draft,
    free: [...draft.free, ...firstSave.free.map((one) => ({ file, ...one }))],
    checks: checks.filter((check) => !check.guard),
    guards: [guard, ...checks.filter((check) => check.guard)],
    notes: isUnknowable ? [...notes, unstatedNote(file, unstated)] : notes,
  };
}

function noContentView(file: string): DrafterNote {
  const message = `${file} has no whole content view at both ends, so nothing checks or guards what it holds. Run rea inspect on it with --view content to see why.`;
  return { code: 'no_content_view', file, message };
}

function unstatedNote(file: string, values: string[]): DrafterNote {
  const message = `The edit entered ${previewList(values)}, which the prompt gives no way to know. State it in the prompt, or delete its check to leave it free.`;
  return { code: 'unstated_value', file, message };
}
