import { explanationsOf } from '../../bundle/exported-task.js';
import type { CaptureRecording } from '../../capture/open-recording.js';
import type { SiftedFile } from '../../draft/raw/draft-raw.js';
import { draftTask } from '../../draft/draft-task.js';
import { type Environment, type Json, type Outcome, type ValueChange } from '../../kernel/index.js';
import type { ResolvedTask } from '../../bundle/tasks/resolve-task.js';
import { sayValue } from '../../toolkit/tree/mutation/index.js';
import { remembered } from '../../toolkit/remembering.js';
import type { Audit } from '../audit.js';
import { withPlainPointers } from './plain-pointers.js';
import { renderPage } from './render-page.js';
import type { Review } from './review.js';
import { writePage } from './frame.js';
import { picturePairs } from './pictures.js';

const MOST_EXAMPLES = 3;
const MOST_RAW_CHANGES = 20;

export async function writeReviewPage(
  environment: Environment,
  recording: CaptureRecording,
  resolved: ResolvedTask,
  audit: Outcome<Audit>,
  file: string,
): Promise<void> {
  const { task } = resolved;
  const draft = await draftTask(environment, recording, { prompt: task.prompt });
  const drawn = await picturePairs(environment, recording, recording.seed, [recording.demonstration]);
  const page = renderPage({
    task,
    application: recording.profile?.title ?? recording.capture.application.name,
    changes: draft.content_changes ?? draft.drafted.flatMap(rawChanges),
    free: draft.free ?? [],
    noise: draft.drafted.flatMap(noiseOf),
    checks: explanationsOf(environment.registry, await withPlainPointers(resolved)),
    pairs: drawn.result.flat(),
    audit: { ...audit, limitations: [...audit.limitations, ...drawn.limitations] },
  });
  writePage(file, page);
}

/** For an edit that the content view does not show. */
function rawChanges({ path: file, kind, sifted }: SiftedFile): Review['changes'] {
  const changes = (sifted.edits.length ? sifted.edits : sifted.noise).slice(0, MOST_RAW_CHANGES);
  if (changes.length === 0) return [{ file, what: `the file changed (${kind})`, before: null, after: null }];
  const shown = (value: Json | undefined): string | null => (value === undefined ? null : sayValue(value));
  return changes.map((change) => ({
    file,
    what: nameOf(change),
    before: shown(change.before),
    after: shown(change.after),
  }));
}

function noiseOf({ path: file, sifted }: SiftedFile): Review['noise'] {
  const byReason = new Map<string, Review['noise'][number]>();
  for (const change of sifted.noise) {
    const reason = change.noise?.reason ?? '';
    const group = remembered(byReason, reason, () => ({ file, reason, count: 0, examples: [] }));
    if (group.count++ < MOST_EXAMPLES)
      group.examples.push(`${nameOf(change)}: ${sayValue(change.before)} → ${sayValue(change.after)}`);
  }
  return [...byReason.values()];
}

function nameOf({ place: { entry, trail, attribute } }: ValueChange): string {
  return [entry, trail.at(-1)?.name, attribute].filter(Boolean).join(' ');
}
