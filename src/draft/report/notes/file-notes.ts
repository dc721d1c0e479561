import {
  MAX_CHECKS,
  type Check,
  type Pointer,
  type ReadResult,
  type Step,
  type ValueChange,
} from '../../../kernel/index.js';
import { holdsRuns } from '../../../toolkit/tree/running-text.js';
import { elementOf, firstByPosition } from '../../../toolkit/tree/steps.js';
import { isCut, isEmpty } from '../../raw/compare-files.js';
import type { SiftedFile } from '../../raw/draft-raw.js';
import type { DraftNote } from '../../draft.js';
import { isUuid } from '../../../toolkit/meaning/noise/index.js';
import { isNoiseOnly, isOpaque } from '../../raw/sift-changes.js';

const MOST_LISTED = 10;
const TRY_CONTENT = 'Draft from the content view (--view content)';

export interface FileOutcome {
  file: SiftedFile;
  checks: Check[];
  isNoiseOnly: boolean;
  tooLong: Pointer[];
}
type FileNote = (outcome: FileOutcome) => Omit<DraftNote, 'file'> | undefined;

const RAW_NOTES: FileNote[] = [byPosition, viewStateOnly, longText, cutView, unreadableView];
const CONTENT_NOTES: FileNote[] = [viewStateOnly, cutView, bytesOnly];

/** Why a file's raw suggestions are thin. */
export function fileNotes(outcome: FileOutcome): DraftNote[] {
  const notes = notesOf(RAW_NOTES, outcome);
  return notes.length > 0 || outcome.checks.length > 0 ? notes : notesOf([nothingSuggested], outcome);
}

/** What is as true of a file when its checks come from the content view. */
export function contentFileNotes(file: SiftedFile, checks: readonly Check[]): DraftNote[] {
  const own = checks.filter((check) => check.file === file.path);
  const isNoise = isNoiseOnly(file, file.sifted) && !movesAKey(file);
  return notesOf(CONTENT_NOTES, { file, checks: own, isNoiseOnly: isNoise, tooLong: [] });
}

/** A UUID that left one list and joined another was not drawn anew: its record was moved. */
function movesAKey({ sifted: { noise } }: SiftedFile): boolean {
  const left = new Set(noise.flatMap(({ place }) => (place.after === undefined ? (place.before ?? []) : [])));
  return noise.some(({ place: { before, after = '' } }) => before === undefined && isUuid(after) && left.has(after));
}

function notesOf(rules: readonly FileNote[], outcome: FileOutcome): DraftNote[] {
  return rules.flatMap((noteOn) => {
    const note = noteOn(outcome);
    return note ? [{ ...note, file: outcome.file.path }] : [];
  });
}

function byPosition({ file: { path, sifted, difference }, checks }: FileOutcome): ReturnType<FileNote> {
  const changes = sifted.edits.filter(({ step }) => step.byPosition && !isRunInCheckedText(step, checks));
  const linesMoved = difference?.kind === 'lines' && isEmpty(difference);
  if (changes.length === 0 && !linesMoved) return undefined;
  const elements = [...new Set(changes.flatMap(unnamedTag))].slice(0, MOST_LISTED);
  const cause = changes.every(({ target }) => target === 'order')
    ? 'the order of its members changed, which no raw check compares'
    : `only position reaches some changes, since nothing names ${elements.map((tag) => `<${tag}>`).join(', ') || "a list's member"} alone`;
  return {
    code: 'by_position',
    message: `In ${path}, ${cause}. ${TRY_CONTENT}, or check the text of an element around the change.`,
    elements,
  };
}

/** A paragraph's runs need no names, since its text check reads them. */
function isRunInCheckedText(step: Step, checks: readonly Check[]): boolean {
  const paragraph = firstByPosition(step)?.parent;
  if (!paragraph?.after || !checks.some(({ kind, pointer }) => kind === 'text_equals' && pointer === paragraph.pointer))
    return false;
  return holdsRuns(paragraph.after);
}

function unnamedTag({ step }: ValueChange): string[] {
  const unnamed = firstByPosition(step);
  const tag = unnamed && elementOf(unnamed)?.name;
  return tag ? [tag] : [];
}

function viewStateOnly(outcome: FileOutcome): ReturnType<FileNote> {
  const { file, checks } = outcome;
  if (!outcome.isNoiseOnly) return undefined;
  return {
    code: 'view_state_only',
    message: `Every change in ${file.path} looks like view state or other noise of saving. Keep its checks only if that setting is the task; otherwise record the edit again and save it.`,
    pointers: checks.flatMap(({ pointer }) => (typeof pointer === 'string' ? [pointer] : [])),
  };
}

function longText({ file, tooLong }: FileOutcome): ReturnType<FileNote> {
  if (tooLong.length === 0) return undefined;
  return {
    code: 'long_text',
    message: `In ${file.path}, text changed in an element of more than the 2,000 characters that a suggested check compares. ${TRY_CONTENT}, or write a text_contains for the new words.`,
    pointers: tooLong.slice(0, MOST_LISTED),
  };
}

function cutView({ file }: FileOutcome): ReturnType<FileNote> {
  if (!isCut(file)) return undefined;
  return {
    code: 'cut_view',
    message: `The views hold only part of ${file.path}, so a change past the cut is not seen and a check that needs the whole view is undecided. Use a smaller document, or raise the limits.`,
  };
}

function bytesOnly({ file: { path, before, after } }: FileOutcome): ReturnType<FileNote> {
  // Malformed JSON is compared by its lines.
  if (!before || !after || after.shape || (after.format === 'json' && after.error.code === 'malformed'))
    return undefined;
  return {
    code: 'unreadable_view',
    message: `${path} has no view: ${after.error.cause}. A check can only compare its bytes, which rejects a right solution that saves other ones. Have the application save it in a format that rea reads.`,
  };
}

function unreadableView({ file, checks }: FileOutcome): ReturnType<FileNote> {
  const cause = unreadableCause(file, checks);
  return cause === undefined
    ? undefined
    : { code: 'unreadable_view', message: `No raw check can read the change in ${file.path}: ${cause}` };
}

function nothingSuggested({ file }: FileOutcome): ReturnType<FileNote> {
  return {
    code: 'nothing_suggested',
    message: `No raw check is suggested for ${file.path}: its change is one that suggestions leave out, such as a time, blank lines or a whole value, or other files took all ${MAX_CHECKS} checks. ${TRY_CONTENT}, or write a check of your own.`,
  };
}

function unreadableCause(file: SiftedFile, checks: Check[]): string | undefined {
  const { kind, before, after, sifted } = file;
  const failure = after && [after, before].find((end): end is ReadResult & { shape: undefined } => !!end && !end.shape);
  if (failure)
    return `${failure.error.cause}. Have the application save it in a format that rea reads, or check only that it exists.`;
  if (checks.length > 0) return undefined;
  if (kind === 'format')
    return `it was ${before?.format} and is now ${after?.format}. Start from a seed that is already in that format.`;
  if (kind === 'content' && !isCut(file))
    return `its bytes differ, but only in what its view leaves out, such as comments, layout or line ends. ${TRY_CONTENT}, or record an edit that changes a value.`;
  const isInOpaqueEntries = sifted.edits.length > 0 && sifted.edits.every(isOpaque);
  return isInOpaqueEntries ? `it lies in entries that are binary or plain text. ${TRY_CONTENT}.` : undefined;
}
