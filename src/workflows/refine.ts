import os from 'node:os';
import path from 'node:path';
import { buildBundle } from '../bundle/build-bundle.js';
import { gradeHome, openBundle, taskOf } from '../bundle/open-bundle.js';
import { rewriteBundle, withKeptProfiles } from '../bundle/rewrite-bundle.js';
import { parseTask } from '../bundle/tasks/parse-task.js';
import { newlyNeedsNode } from '../bundle/verifier/node-notices.js';
import { openRecording } from '../capture/open-recording.js';
import { resolveRules } from '../draft/content/resolve-rules.js';
import { allChecks } from '../grade/task-checks.js';
import { Refusal, type Environment, type Outcome, type Task } from '../kernel/index.js';
import { Evidence, those, type Known } from '../refine/evidence.js';
import { withAttempts } from '../refine/keep-attempts.js';
import { refineTask, type TaskChange } from '../refine/refine-task.js';
import { sayChange } from '../refine/say-change.js';
import { differencesBetween, filesToCompare } from '../review/differences.js';
import { homesIn } from '../review/find-attempts.js';
import { withStaging } from '../storage/whole-folder.js';

export interface RefineOptions {
  bundle: string;
  /** The homes of attempts that are right, and that are wrong. */
  right?: string[];
  wrong?: string[];
}

export interface RefineResult {
  bundle: string;
  task: string;
  /** Empty when the task already graded them all as labelled. `home` is the path of an attempt that was given this time. */
  changes: (TaskChange & { summary: string; home?: string })[];
  /** How many labelled attempts the bundle now keeps. */
  kept: { right: number; wrong: number };
}

/** Keeps labelled attempts in a bundle, and mends its task to grade them so. The bundle is changed only if that works. */
export async function refineBundle(outer: Environment, options: RefineOptions): Promise<Outcome<RefineResult>> {
  const bundle = openBundle(outer, options.bundle);
  const { manifest } = bundle;
  const environment = { ...outer, limits: manifest.limits };
  taskOf(bundle);
  const original = parseTask(outer.registry, bundle.task);
  const attempts = [true, false].flatMap((right) =>
    homesIn((right ? options.right : options.wrong) ?? [], bundle).map((home) => ({ home, right })),
  );
  return withStaging(os.tmpdir(), async (scratch) => {
    const { result, limitations } = await withAttempts(bundle, attempts, path.join(scratch, 'capture'));
    const { capture, homes } = result;
    const { labelled = [] } = capture;
    if (labelled.length === 0)
      throw new Refusal('usage', 'Name at least one attempt, with --right HOME or --wrong HOME.');
    const chosen = { seedCheckpoint: manifest.checkpoints.seed, endCheckpoint: manifest.checkpoints.end };
    const recording = withKeptProfiles(
      { ...bundle, recording: openRecording(environment, capture, chosen) },
      limitations,
    );
    const evidence = new Evidence(environment, recording, await resolveRules(environment, recording), original);
    environment.progress('Looking for the narrowest change');
    const { task, changes, unmet } = await refineTask(original, evidence);
    if (unmet.length > 0) throw await whyUnmet(unmet, task, evidence, options.bundle, homes);

    // A bundle keeps the rules that it was built with, and today's may already grade better.
    const stale =
      changes.length > 0
        ? []
        : await those(
            attempts,
            async ({ home, right }) => (await gradeHome(environment, bundle, home)).passed !== right,
          );
    if (stale.length > 0)
      limitations.push(
        `${options.bundle} misgraded ${stale.map(({ home }) => home).join(', ')} under the rules of an earlier rea. It now has today's.`,
      );

    const built = await buildBundle(environment, recording, parseTask(outer.registry, task), manifest.no_profiles);
    await rewriteBundle(bundle, built.files);
    const said = await Promise.all(
      changes.map(async (change) => ({
        ...change,
        ...(homes.has(change.attempt) && { home: homes.get(change.attempt) }),
        summary: await sayChange(change, evidence),
      })),
    );
    const right = labelled.filter((attempt) => attempt.right).length;
    return {
      result: {
        bundle: options.bundle,
        task: task.name,
        changes: said,
        kept: { right, wrong: labelled.length - right },
      },
      limitations: [...limitations, ...newlyNeedsNode(bundle, built.exported)],
    };
  });
}

/** Two states that show the same content can't have two verdicts. */
async function whyUnmet(
  unmet: Known[],
  task: Task,
  evidence: Evidence,
  bundle: string,
  homes: Map<string, string>,
): Promise<Refusal> {
  const say = ({ name }: Known): string => homes.get(name) ?? name;
  const asItWas = `${bundle} is as it was.`;
  for (const state of unmet) {
    const isRight = evidence.right.includes(state);
    for (const other of isRight ? evidence.wrong : evidence.right) {
      const files = filesToCompare(allChecks(task), evidence.recording.documents, [state.documents, other.documents]);
      if ((await differencesBetween(other.documents, state.documents, files, evidence.baselines.seed)).length > 0)
        continue;
      const [right, wrong] = isRight ? [state, other] : [other, state];
      const cause = `${say(right)} must pass and ${say(wrong)} must fail, but rea sees no difference between them.`;
      return new Refusal(
        'contradictory_labels',
        `${cause} Correct a label. If both are correct, add a check on the raw view for what differs, or report it. ${asItWas}`,
      );
    }
  }
  const misses = unmet.map((state) =>
    evidence.right.includes(state) ? `accepts ${say(state)}` : `rejects ${say(state)}`,
  );
  return new Refusal(
    'labels_unmet',
    `rea found no change that ${misses.join(' and ')} and keeps the other labels. Check those labels with \`rea review\`, or leave them out. ${asItWas}`,
  );
}
