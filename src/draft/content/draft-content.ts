import { asReadBy, type Recording } from '../../capture/recording.js';
import { evaluateChecks } from '../../grade/evaluate-checks.js';
import {
  MAX_CHECKS,
  type Baselines,
  type Check,
  type ContentChange,
  type DrafterNote,
  type Environment,
  type Freedom,
} from '../../kernel/index.js';
import { readPrompt } from '../prompt/prompt.js';
import { draftContext, draftFile, type FileDraft, type States } from './draft-file.js';
import { folderGuards } from './folder-guards.js';
import { reconcile } from './reconcile.js';
import { resolveRules } from './resolve-rules.js';
import { draftRightWays } from './right-ways.js';

/** A draft is a handful of checks. A larger edit is compared with the demonstration instead. */
const MOST_CHECKS_FOR_A_FILE = 20;

export interface ContentDraft {
  checks: Check[];
  guards: Check[];
  notes: DrafterNote[];
  free: Freedom[];
  changes: ContentChange[];
}

export interface ContentDraftOptions {
  prompt?: string;
  /** The changed files that the draft covers. */
  files: string[];
}

/** Drafts from the content view: checks that the edit was made, and guards that all else was left alone. */
export async function draftContent(
  environment: Environment,
  recording: Recording,
  options: ContentDraftOptions,
): Promise<ContentDraft> {
  const rules = await resolveRules(environment, recording);
  const states: States = {
    ...recording,
    seed: recording.seed.withRules(rules),
    demonstration: recording.demonstration.withRules(rules),
    also: recording.also.map((save) => save.withRules(rules)),
    resaved: recording.resaved.map((save) => save.withRules(rules)),
  };
  const prompt = readPrompt(options.prompt, environment.registry.all('lexicon'));
  const files = options.files.filter((file) =>
    [states.seed, states.demonstration].some((state) => state.digest(file) !== undefined),
  );
  const guards = folderGuards(states, files);
  const share = Math.floor((MAX_CHECKS - guards.length) / Math.max(1, files.length)) - 1;
  const room = Math.min(MOST_CHECKS_FOR_A_FILE, share);

  async function draftFiles(shown: States): Promise<FileDraft> {
    const drafts: FileDraft[] = [];
    for (const file of files) {
      const own = asReadBy(shown, file);
      drafts.push(await draftFile(file, own, await draftContext(environment, own, { file, prompt, room })));
    }
    const { checks, free } = await reconcile(
      environment,
      shown,
      drafts.flatMap((one) => one.checks),
      prompt,
    );
    return {
      checks: (await passOnSeed(environment, checks, shown)) ? [] : checks,
      guards: drafts.flatMap((one) => one.guards),
      notes: drafts.flatMap(({ notes }) => notes),
      free: [...drafts.flatMap((one) => one.free), ...free],
      changes: drafts.flatMap(({ changes }) => changes),
    };
  }

  const draft = await draftRightWays(environment, states, draftFiles);
  return withinCap(numbered({ ...draft, guards: [...draft.guards, ...guards] }));
}

/** One that is undecided stays, and the export says why. The raw draft in its place would have no guard. */
async function passOnSeed({ registry }: Environment, checks: Check[], baselines: Baselines): Promise<boolean> {
  for (const check of checks) {
    const [result] = await evaluateChecks(registry, [check], baselines.seed, baselines);
    if (!result?.passed) return false;
  }
  return true;
}

/** What the cap has no room for is joined, never left out: a file with no check could be left unedited. */
function withinCap(draft: ContentDraft): ContentDraft {
  if (draft.checks.length + draft.guards.length <= MAX_CHECKS) return draft;
  const guards = joinedPast(Math.max(1, MAX_CHECKS - draft.checks.length), draft.guards, {
    id: 'other-guards',
    guard: true,
  });
  return { ...draft, guards, checks: joinedPast(MAX_CHECKS - guards.length, draft.checks, { id: 'other-files' }) };
}

function joinedPast(room: number, checks: Check[], fields: Partial<Check>): Check[] {
  if (checks.length <= room) return checks;
  const rest = checks.slice(room - 1);
  const joined: Partial<Check> = { ...fields, kind: 'all_of', checks: rest };
  return [...checks.slice(0, room - 1), joined as Check];
}

function numbered(draft: ContentDraft): ContentDraft {
  const uses = new Map<string | undefined, number>();
  const taken = new Set(draft.checks.map(({ id }) => id));
  const checks = draft.checks.map((check) => {
    let count = (uses.get(check.id) ?? 0) + 1;
    while (count > 1 && taken.has(`${check.id}-${count}`)) count++;
    uses.set(check.id, count);
    return count === 1 ? check : { ...check, id: `${check.id}-${count}` };
  });
  return { ...draft, checks, guards: draft.guards.map((guard, index) => ({ id: `guard-${index + 1}`, ...guard })) };
}
