import { MAX_CHECKS, type Check, type Suggestion } from '../../kernel/index.js';
import type { OwnedChange } from '../changed-files.js';
import type { DraftNote } from '../draft.js';
import { FileSuggestions, type SuggestionSettings } from './file-suggestions.js';
import { fileNotes } from '../report/notes/file-notes.js';
import type { Sifted } from './sift-changes.js';

const NOISE_CHECKS_IN_DOCUMENT = 3;
const GUARDS_PER_FILE = 4;

export interface SiftedFile extends OwnedChange {
  sifted: Sifted;
}

export interface DraftedChecks {
  checks: Check[];
  guards: Check[];
  notes: DraftNote[];
}

interface FileDraft {
  file: SiftedFile;
  suggestions: FileSuggestions;
  offered: Suggestion[];
  kept: Suggestion[];
}

/** The checks and guards of the raw view. */
export async function draftRaw(settings: SuggestionSettings, files: readonly SiftedFile[]): Promise<DraftedChecks> {
  const drafts: FileDraft[] = [];
  for (const file of files) {
    const suggestions = new FileSuggestions(settings, file, file.sifted);
    const room = suggestions.isNoiseOnly && file.role === 'document' ? NOISE_CHECKS_IN_DOCUMENT : MAX_CHECKS;
    drafts.push({ file, suggestions, offered: await suggestions.checks(room), kept: [] });
  }
  // However much noise comes first, it never takes a check's place.
  const byWorth = [false, true].map((isNoise) =>
    drafts.filter(({ suggestions }) => suggestions.isNoiseOnly === isNoise),
  );
  let room = byWorth.reduce((left, group) => shareOut(group, left), MAX_CHECKS);
  const guards: Check[] = [];
  for (const { suggestions, kept } of drafts) {
    const found = kept.length > 0 ? await suggestions.guards(Math.min(room, GUARDS_PER_FILE), kept) : [];
    guards.push(...checksOf(found));
    room -= found.length;
  }
  return {
    checks: byWorth.flat().flatMap(({ kept }) => checksOf(kept)),
    guards,
    notes: drafts.flatMap(({ file, suggestions: { isNoiseOnly, tooLong }, kept }) =>
      fileNotes({ file, isNoiseOnly, tooLong: [...tooLong], checks: checksOf(kept) }),
    ),
  };
}

/** The files take turns, so that one large change leaves room for the others. Returns the room that is left. */
function shareOut(drafts: readonly FileDraft[], room: number): number {
  let left = room;
  for (let turn = 0; turn < room; turn++) {
    for (const { offered, kept } of drafts) {
      const next = offered[turn];
      if (!next || left === 0) continue;
      kept.push(next);
      left--;
    }
  }
  return left;
}

function checksOf(suggestions: readonly Suggestion[]): Check[] {
  return suggestions.map(({ check }) => check);
}
