// An edit in row 1,488 of a sheet that is read up to row 200 looks like no edit at all. The limit is then all there is to say.
import type { Recording } from '../capture/recording.js';
import type { Check } from '../kernel/index.js';
import type { DraftNote } from './draft.js';
import type { SiftedFile } from './raw/draft-raw.js';
import { isOpaque } from './raw/sift-changes.js';

interface Drafted {
  checks: Check[];
  guards: Check[];
  notes: DraftNote[];
}

/** For each file that a limit keeps from the content view, a note that names the limit. */
export async function limitNotes({ seed, demonstration }: Recording, files: SiftedFile[]): Promise<DraftNote[]> {
  const notes: DraftNote[] = [];
  for (const { path: file } of files) {
    const causes = (await Promise.all([seed.content(file), demonstration.content(file)])).flatMap((content) =>
      content && 'error' in content ? content.error.cause : [],
    );
    const cause = causes.find((one) => /the limit \w+ \(\d+\)/.test(one));
    if (cause === undefined) continue;
    const message = `${file} is not read whole, since ${cause}. Raise that limit under [limits] in .rearc and draft again, or use a smaller document.`;
    notes.push({ code: 'cut_view', file, message });
  }
  return notes;
}

/** Those notes in place of the others on their files, and no check on the noise that lies before a cut. */
export function withLimitsTold(draft: Drafted, limits: DraftNote[], files: SiftedFile[]): Drafted {
  const isCut = (file: string | undefined): boolean => limits.some((note) => note.file === file);
  const unseen = files.filter(({ path, before, sifted }) => isCut(path) && before && sifted.edits.every(isOpaque));
  const isSeen = (check: Check): boolean => !unseen.some(({ path }) => path === check.file);
  const checks = draft.checks.filter(isSeen);
  return {
    checks,
    guards: checks.length > 0 || limits.length === 0 ? draft.guards.filter(isSeen) : [],
    notes: [...limits, ...draft.notes.filter(({ file }) => !isCut(file))],
  };
}
