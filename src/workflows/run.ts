import fs from 'node:fs';
import { bundleLimitations, openBundle, taskOf, type Bundle } from '../bundle/open-bundle.js';
import { profileOf } from '../capture/application-of.js';
import { applicationsOf, type Application } from '../capture/capture.js';
import { installedVersion } from '../desktop/debian-packages.js';
import { requireDesktop } from '../desktop/desktop.js';
import { asLiveError, type LiveOptions } from '../desktop/live-options.js';
import { commandLine, requireApplication } from '../desktop/running-application.js';
import { untestedVersion } from '../extend/profiles/tested-versions.js';
import { ReaError, Refusal, type Environment, type Outcome } from '../kernel/index.js';
import { runMany, STARTS_PER_RUN, type Tally } from '../run/run-many.js';
import type { FailedStart, GradedRun } from '../run/run-once.js';
import type { Solver } from '../run/solver.js';
import { agentCommand, bundleInReach } from '../run/solvers/agent-command.js';
import { attachedAgent, overHttp, type Attach } from '../run/solvers/attached-agent.js';
import { oracle } from '../run/solvers/oracle.js';
import { person } from '../run/solvers/person.js';
import { inputOf, replayedInput } from '../run/solvers/replayed-input.js';
import { refuseOccupied } from '../storage/whole-folder.js';

export const DEFAULT_AGENT_RUNS = 3;
export const DEFAULT_TIMEOUT_SECONDS = 600;

/** Give exactly one of `agentCommand`, `attach`, `interact`, `oracle` and `replay`. */
export interface RunOptions extends LiveOptions {
  bundle: string;
  /** A shell command that solves the task, which it finds in `REA_PROMPT`, with the tools that `REA_MCP_CONFIG` names. */
  agentCommand?: string;
  /** That command's working folder. */
  agentDir?: string;
  /** An agent that is already running solves it: over HTTP, or through the controls that this function is given. */
  attach?: boolean | Attach;
  /** The loopback port for `attach`. By default a free one. */
  port?: number;
  /** The recorded keys and clicks solve it. */
  replay?: boolean;
  /** A person solves it, and a line of `input` asks for the grade. */
  interact?: boolean;
  /** The opened seed must fail, and the demonstrated end state pass. */
  oracle?: boolean;
  /** The agent's time limit in each run. */
  timeoutSeconds?: number;
  runs?: number;
  /** How many runs go on at once. */
  jobs?: number;
  /** A new folder for each run's home, trajectory and results. */
  keep?: string;
}

export interface RunResult {
  task: string;
  /** What started the application. `~` is each run's own home. */
  command: string;
  runs: GradedRun[];
  solved: number;
  counted: number;
  /** Every run asked for was solved, and no untouched seed passed. */
  passed: boolean;
  /** Each check that failed, with the number of runs that it failed in. */
  failures: { id: string; runs: number }[];
  failed_starts: FailedStart[];
}

/** Starts a bundle's application on its seed, lets someone act, and grades the files. */
export async function runTask(environment: Environment, options: RunOptions): Promise<Outcome<RunResult>> {
  const bundle = openBundle(environment, options.bundle);
  const applications = applicationsOf(bundle.manifest);
  const { runs = options.agentCommand === undefined ? 1 : DEFAULT_AGENT_RUNS, jobs = 1, keep } = options;
  const task = taskOf(bundle).name;
  const solver = chooseSolver(environment, bundle, options);
  // Runs that shared a display would type into each other's windows, and a replay might type into the user's.
  const virtualDisplay =
    !!options.virtualDisplay || !!options.replay || (!options.interact && (jobs > 1 || !process.env.DISPLAY));
  if (keep !== undefined) refuseOccupied(keep);
  applications.forEach(requireApplication);
  await requireDesktop(virtualDisplay);
  if (keep !== undefined) fs.mkdirSync(keep, { recursive: true });

  const command = applications.map(commandLine).join('; ');
  const warnings = [
    ...bundleLimitations(bundle),
    ...(await Promise.all(applications.map((one) => versionWarnings(environment, one)))).flat(),
    ...(options.agentCommand ? bundleInReach(bundle, options.agentDir) : []),
  ];
  for (const warning of warnings) environment.progress(`Warning: ${warning}`);
  environment.progress(`Starting: ${command}`);
  const tally = await runMany(environment, { ...options, bundle, solver, virtualDisplay }, runs, jobs).catch(
    (error) => {
      throw asLiveError(error, options.signal);
    },
  );
  const lastFailure = tally.failedStarts.at(-1);
  if (tally.runs.length === 0 && lastFailure)
    throw new ReaError(lastFailure.code, `No run started in ${STARTS_PER_RUN} tries. ${lastFailure.message}`);
  const missing = tally.runs.length < runs ? [`Only ${tally.runs.length} of ${runs} runs could be started.`] : [];
  return {
    result: { task, command, ...summaryOf(tally, runs) },
    limitations: [...new Set([...warnings, ...missing, ...tally.limitations])],
  };
}

function chooseSolver(environment: Environment, bundle: Bundle, options: RunOptions): Solver {
  const { attach, agentDir: folder, port, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS, jobs = 1 } = options;
  const command = options.agentCommand?.trim();
  const mistake = [
    [command, attach, options.interact, options.oracle, options.replay].filter(Boolean).length !== 1 &&
      'Say who acts, with exactly one of --agent-command CMD, --attach, --interact, --oracle and --replay.',
    options.interact && jobs > 1 && 'A person does one run at a time. Leave out --jobs.',
    attach && jobs > 1 && 'An attached agent does one run at a time. Leave out --jobs.',
    folder !== undefined && !command && '--agent-dir goes with --agent-command.',
    port !== undefined && !attach && '--port goes with --attach.',
  ].find(Boolean);
  if (mistake) throw new Refusal('usage', mistake);
  if (command) return agentCommand(bundle, { command, timeoutSeconds, folder });
  if (attach) return attachedAgent(bundle, attach === true ? overHttp(environment, port ?? 0) : attach, timeoutSeconds);
  if (options.replay) return replayedInput(inputOf(bundle));
  return options.interact ? person(environment, bundle, options.input) : oracle(environment, bundle);
}

async function versionWarnings({ registry }: Environment, application: Application): Promise<string[]> {
  const {
    title,
    packages: [own],
    version,
  } = application;
  const installed = own ? await installedVersion(own) : version;
  const untested = untestedVersion(profileOf(registry, application), installed);
  if (!version || installed === version) return untested;
  const here = installed ? `${installed} is installed` : `its package ${own} is not installed`;
  return [
    `The task was recorded with ${title} version ${version}, but ${here}. Another version may save differently.`,
    ...untested,
  ];
}

function summaryOf({ runs, failedStarts }: Tally, asked: number): Omit<RunResult, 'task' | 'command'> {
  const solved = runs.filter(({ passed }) => passed).length;
  const failures = new Map<string, number>();
  for (const { id, passed } of runs.flatMap(({ results }) => results))
    if (!passed) failures.set(id, (failures.get(id) ?? 0) + 1);
  return {
    runs,
    solved,
    counted: runs.length,
    passed: solved === asked && !runs.some(({ untouched }) => untouched?.passed),
    failures: [...failures].map(([id, count]) => ({ id, runs: count })),
    failed_starts: failedStarts,
  };
}
