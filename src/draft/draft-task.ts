import type { CaptureRecording } from '../capture/open-recording.js';
import { asReadBy } from '../capture/recording.js';
import type { Check, Environment, ViewName } from '../kernel/index.js';
import { changedFiles, draftedFiles } from './changed-files.js';
import { draftDefault } from './draft-default.js';
import type { Draft } from './draft.js';
import { limitNotes, withLimitsTold } from './past-limits.js';
import { PLACEHOLDER_PROMPT } from './placeholder-prompt.js';
import { readPrompt } from './prompt/prompt.js';
import { asFallback } from './raw-fallback.js';
import { draftRaw, type SiftedFile } from './raw/draft-raw.js';
import { noiseJudge, sift, valueChanges, type NoiseJudge } from './raw/sift-changes.js';
import { vetting } from './raw/vet-checks.js';
import { emptyDraftNotes } from './report/notes/empty-draft-notes.js';
import { exitNotes } from './report/notes/exit-notes.js';
import { contentFileNotes } from './report/notes/file-notes.js';
import { promptNotRead } from './report/notes/prompt-notes.js';
import { MOST_ITEMS } from './report/cut-view.js';

export const DRAFT_NAME = 'change';

/** Beside a content draft, raw changes are only listed, and few of them. A sort has one in every cell. */
const MOST_RAW_CHANGES = 2000;

const NO_CONTENT_CHANGE = {
  code: 'no_content_change',
  message:
    'The content view shows no edit that a check could require, so this draft is from the raw view. Read its checks with care: they may only follow from how the application saves.',
};

const ONLY_NOISE = {
  code: 'no_content_change',
  message:
    'The content view shows no edit, and the prompt speaks of nothing else that changed, so a check would pass on a save with no edit. Record the edit again and save it, or draft with --view raw and choose the checks yourself.',
};

export interface DraftOptions {
  /** What the user asks for. The draft's task carries it, and it says which values the user chose. */
  prompt?: string;
  /** The view to draft from. By default `content`. */
  view?: ViewName;
}

export interface DraftedTask extends Pick<Draft, 'view' | 'task' | 'guards' | 'notes' | 'content_changes' | 'free'> {
  files: SiftedFile[];
  /** Those of `files` that the checks cover. */
  drafted: SiftedFile[];
}

/** Drafts a task from what changed between a recording's seed and its end. */
export async function draftTask(
  environment: Environment,
  recording: CaptureRecording,
  { prompt: text, view = 'content' }: DraftOptions,
): Promise<DraftedTask> {
  const { registry } = environment;
  const prompt = readPrompt(text, registry.all('lexicon'));
  const noiseIn = (file: string): NoiseJudge => noiseJudge(registry, asReadBy(recording, file).profile, prompt);
  const siftedFiles = async (mostChanges?: number): Promise<SiftedFile[]> =>
    (await changedFiles(environment, recording, mostChanges)).map((file) => ({
      ...file,
      sifted: sift(valueChanges(file.difference), noiseIn(file.path)),
    }));
  let files = await siftedFiles(view === 'content' ? MOST_RAW_CHANGES : undefined);
  let drafted = draftedFiles(recording, files);
  environment.progress('Drafting checks');
  const paths = drafted.map(({ path }) => path);
  const content = view === 'content' ? await draftDefault(environment, recording, prompt, paths) : undefined;
  // Where the content view shows no edit, the raw draft says what did change, which may be all that there is to check.
  const isRaw = !content?.checks.length;
  const mayBeCut = files.filter(({ difference }) => valueChanges(difference).length >= MOST_RAW_CHANGES);
  if (content && mayBeCut.some(({ sifted }) => isRaw || sifted.edits.length <= MOST_ITEMS)) {
    files = await siftedFiles();
    drafted = draftedFiles(recording, files);
  }
  const raw = isRaw
    ? await draftRaw(
        { registry, noiseAt: noiseIn(paths[0] ?? ''), vetting: vetting(registry, recording, prompt) },
        drafted,
      )
    : undefined;
  const found = raw && content ? asFallback(raw, content, prompt) : (raw ?? content!);
  const limits = content ? await limitNotes(recording, drafted) : [];
  const isWhole = ({ path }: SiftedFile): boolean => !limits.some(({ file }) => file === path);
  const { checks, guards, notes } = withLimitsTold(found, limits, drafted);
  return {
    view: isRaw && paths.length ? 'raw' : view,
    files,
    drafted,
    task: { name: DRAFT_NAME, prompt: text ?? PLACEHOLDER_PROMPT, checks: numbered('check', checks) },
    guards: numbered('guard', guards),
    notes: [
      ...(drafted.length === 0 && isRaw ? emptyDraftNotes(recording, files) : []),
      ...(prompt.isGiven && !prompt.isRead && !isRaw ? [promptNotRead(registry)] : []),
      ...notes,
      ...(isRaw ? [] : drafted.filter(isWhole).flatMap((file) => contentFileNotes(file, checks))),
      ...(content && isRaw && drafted.some(isWhole)
        ? [...content.notes, checks.length ? NO_CONTENT_CHANGE : ONLY_NOISE]
        : []),
      ...[recording, ...(recording.others ?? [])].flatMap(({ profile }) => exitNotes(profile, checks, prompt)),
    ],
    ...(!isRaw && { content_changes: content.changes, free: content.free }),
  };
}

function numbered(prefix: string, checks: readonly Check[]): Check[] {
  return checks.map((check, index) => ({ id: `${prefix}-${index + 1}`, ...check }));
}
