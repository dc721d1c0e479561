import { exportedApplication } from '../exported-application.js';
import { shippedInput, solutionOf } from '../exported-state.js';
import { exportedTask } from '../exported-task.js';
import { openBundle, resolvedTaskOf, taskOf } from '../open-bundle.js';
import { shippedCapture } from '../shipped-capture.js';
import { versionOf } from '../../capture/capture.js';
import {
  ReaError,
  Refusal,
  type Environment,
  type ExportedApplication,
  type ExportedTask,
  type ExportRequest,
  type Outcome,
} from '../../kernel/index.js';
import { droppedValues } from '../tasks/dropped-values.js';
import { DEFAULT_SPLIT } from '../tasks/wordings.js';
import { validateTask } from '../tasks/validate-task.js';
import { sha256 } from '../../toolkit/hashes.js';
import { sharedSeeds, type SeededTask } from './shared-seeds.js';
import { newlyNeedsNode } from '../verifier/node-notices.js';

/** What is known of a bundle before any of its documents is read. */
interface Member extends SeededTask {
  folder: string;
  application: string;
  statesOutcome: boolean;
}

/** Validates each bundle's task again under the bundle's own rules, and joins them all. The order given means nothing. */
export async function setRequest(
  environment: Environment,
  set: string,
  bundles: string[],
): Promise<Outcome<ExportRequest>> {
  const members = bundles.map((folder) => memberOf(environment, folder)).sort((a, b) => (a.name < b.name ? -1 : 1));
  refuseNameClashes(members);
  const mayReply = members.some(({ statesOutcome }) => statesOutcome);
  const applications = new Map<string, ExportedApplication>();
  const tasks: ExportedTask[] = [];
  const limitations = sharedSeeds(members);
  for (const member of members) {
    environment.progress(`Collecting ${member.folder}`);
    const isAlone = members.filter(({ application }) => application === member.application).length === 1;
    const { application, task, warnings } = await collected(environment, member.folder, isAlone, mayReply).catch(
      (error: unknown) => {
        throw error instanceof ReaError
          ? new ReaError(error.code, `In ${member.folder}: ${error.message}`, error.exitStatus)
          : error;
      },
    );
    applications.set(application.name, application);
    tasks.push(task);
    limitations.push(...warnings);
  }
  return { result: { set, applications: [...applications.values()], tasks }, limitations };
}

function memberOf(environment: Environment, folder: string): Member {
  const bundle = openBundle(environment, folder);
  const { name, split = DEFAULT_SPLIT, expected_outcome } = taskOf(bundle);
  const { documents, checkpoints } = bundle.recording;
  const seeds = documents.flatMap((path) => {
    const version = versionOf(checkpoints.seed, path);
    return version?.size ? [{ path, sha256: version.sha256 }] : [];
  });
  return {
    folder,
    name,
    split,
    seeds,
    application: bundle.manifest.environment,
    statesOutcome: expected_outcome !== undefined,
  };
}

function refuseNameClashes(sorted: Member[]): void {
  const clashes = sorted.flatMap(({ name, folder }, index) =>
    sorted[index - 1]?.name === name
      ? [`${sorted[index - 1]?.folder} and ${folder} both hold a task named "${name}".`]
      : [],
  );
  if (clashes.length > 0)
    throw new Refusal('repeated_name', `${clashes.join(' ')} Give each task its own name in its rea/task.json.`);
}

/** Opens the bundle anew, so that only one bundle's documents are in memory at a time. */
async function collected(
  shared: Environment,
  folder: string,
  isAlone: boolean,
  mayReply: boolean,
): Promise<{ application: ExportedApplication; task: ExportedTask; warnings: string[] }> {
  const bundle = openBundle(shared, folder);
  const { manifest, recording } = bundle;
  const environment = { ...shared, limits: manifest.limits };
  const resolved = resolvedTaskOf(bundle);
  await validateTask(environment, resolved, recording);
  const shipped = shippedCapture(recording);
  const own = exportedApplication(manifest, shipped, recording, { limits: manifest.limits, mayReply });
  const application = isAlone ? own : { ...own, name: `${own.name}-${fingerprint(own)}` };
  const solution = solutionOf(resolved.task, shipped, recording);
  const input = shippedInput(shipped, recording);
  const task = await exportedTask(environment, resolved, { application: application.name, solution, mayReply, input });
  const dropped = droppedValues(resolved.task, manifest.rules, shared.registry.all('lexicon'));
  return { application, task, warnings: [...dropped, ...newlyNeedsNode(bundle, [task])] };
}

/** Tasks share an environment only when it starts alike and has the same seed. */
function fingerprint({ seedFiles, ...settings }: ExportedApplication): string {
  const seed = [...seedFiles].map(([path, bytes]) => [path, sha256(bytes)]);
  return sha256(JSON.stringify([settings, seed])).slice(0, 12);
}
