import { isOwned } from '../../capture/owned-paths.js';
import type { CaptureRecording } from '../../capture/open-recording.js';
import type { HomeDocuments } from '../../grade/documents/home-documents.js';
import { abstains } from '../../grade/reply.js';
import type { Check, RuleBook, Task } from '../../kernel/index.js';
import { isSideFile } from '../../toolkit/side-files.js';
import { statePathsOf } from '../../capture/capture.js';

export const UNCHANGED_ID = 'unchanged:';

/** All that grading needs of a task. */
export interface ResolvedTask {
  /** With the guards that its expected outcome implies. */
  task: Task;
  /** Read under the rules in force. */
  baselines: {
    seed: HomeDocuments;
    demonstration: HomeDocuments;
    also?: HomeDocuments[];
    kept?: Map<string, HomeDocuments>;
  };
}

export function resolveTask(task: Task, recording: CaptureRecording, rules: RuleBook): ResolvedTask {
  const seed = recording.seed.withRules(rules);
  const also = recording.also.map((save) => save.withRules(rules));
  const kept = new Map(
    recording.labelled?.flatMap(({ attempt, documents }) =>
      attempt.right ? [[attempt.name, documents.withRules(rules)]] : [],
    ),
  );
  if (!abstains(task))
    return { task, baselines: { seed, demonstration: recording.demonstration.withRules(rules), also, kept } };
  // Whatever edit the capture holds is no part of this task. A plain resave shows what saving alone may change.
  const demonstration = recording.resaved[0]?.withRules(rules) ?? seed;
  return {
    task: { ...task, checks: [...task.checks, ...documentGuards(recording)] },
    baselines: { seed, demonstration, kept },
  };
}

/** A document's whole folder is guarded, unless the application keeps its own files there. */
function documentGuards({ documents, ownedPaths, seed, capture }: CaptureRecording): Check[] {
  const guarded = documents
    .filter((document) => seed.digest(document) !== undefined)
    .map((document) => {
      const folder = ownedPaths.find((owned) => document.startsWith(`${owned}/`));
      const standsAlone =
        !folder || isOwned(statePathsOf(capture), document) || isSideFile(document.slice(folder.length + 1), new Set());
      return standsAlone ? document : folder;
    });
  return [...new Set(guarded)].map((file) => ({ id: UNCHANGED_ID + file, kind: 'rest_unchanged', file, guard: true }));
}
