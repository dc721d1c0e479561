import os from 'node:os';
import path from 'node:path';
import { withPlainPointers } from '../audit/page/plain-pointers.js';
import { buildBundle } from '../bundle/build-bundle.js';
import { openBundle, taskOf } from '../bundle/open-bundle.js';
import { rewriteBundle, withKeptProfiles } from '../bundle/rewrite-bundle.js';
import { parseTask } from '../bundle/tasks/parse-task.js';
import { newlyNeedsNode } from '../bundle/verifier/node-notices.js';
import { openRecording } from '../capture/open-recording.js';
import { resolveRules } from '../draft/content/resolve-rules.js';
import { explainCheck } from '../grade/evaluate-checks.js';
import { allChecks } from '../grade/task-checks.js';
import { Refusal, type Check, type Environment, type Outcome, type Task } from '../kernel/index.js';
import { Evidence, type Known } from '../refine/evidence.js';
import { withAttempts } from '../refine/keep-attempts.js';
import { refineTask, type TaskChange } from '../refine/refine-task.js';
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
  /** Empty when the task already graded them all as labelled. */
  changes: (TaskChange & { summary: string })[];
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
    homesIn((right ? options.right : options.wrong) ?? []).map((home) => ({ home, right })),
  );
  return withStaging(os.tmpdir(), async (scratch) => {
    const { result: capture, limitations } = await withAttempts(bundle, attempts, path.join(scratch, 'capture'));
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
    if (unmet.length > 0) throw await whyUnmet(unmet, task, evidence, options.bundle);

    const built = await buildBundle(environment, recording, parseTask(outer.registry, task), manifest.no_profiles);
    await rewriteBundle(bundle, built.files);
    const said = await Promise.all(
      changes.map(async (change) => ({ ...change, summary: await inWords(change, evidence) })),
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

async function inWords({ removed, added, allows }: TaskChange, { environment, baselines }: Evidence): Promise<string> {
  if (allows) return `It now allows this: ${allows}.`;
  const say = async (checks: Check[]): Promise<string> => {
    const plain = await withPlainPointers({ task: { name: '', prompt: '', checks }, baselines });
    return plain.checks.map((check) => explainCheck(environment.registry, check)).join('; and ');
  };
  if (removed.length === 0) return `It now also requires that ${await say(added)}.`;
  if (added.length === 0) return `It no longer requires that ${await say(removed)}.`;
  return `It required that ${await say(removed)}. It now requires that ${await say(added)}.`;
}

/** Two states that show the same content can't have two verdicts. */
async function whyUnmet(unmet: Known[], task: Task, evidence: Evidence, bundle: string): Promise<Refusal> {
  const asItWas = `${bundle} is as it was.`;
  for (const state of unmet) {
    const isRight = evidence.right.includes(state);
    for (const other of isRight ? evidence.wrong : evidence.right) {
      const files = filesToCompare(allChecks(task), evidence.recording.documents, [state.documents, other.documents]);
      if ((await differencesBetween(other.documents, state.documents, files, evidence.baselines.seed)).length > 0)
        continue;
      const [right, wrong] = isRight ? [state, other] : [other, state];
      const cause = `${right.name} must pass and ${wrong.name} must fail, but rea sees no difference between them.`;
      return new Refusal(
        'contradictory_labels',
        `${cause} Correct a label. If both are correct, add a check on the raw view for what differs, or report it. ${asItWas}`,
      );
    }
  }
  const misses = unmet.map((state) =>
    evidence.right.includes(state) ? `accepts ${state.name}` : `rejects ${state.name}`,
  );
  return new Refusal(
    'labels_unmet',
    `rea found no change that ${misses.join(' and ')} and keeps the other labels. Check those labels with \`rea review\`, or leave them out. ${asItWas}`,
  );
}
