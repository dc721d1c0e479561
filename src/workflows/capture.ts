import fs from 'node:fs';
import path from 'node:path';
import type { Application, Capture } from '../capture/capture.js';
import { Cast, type Member } from '../capture/recorder/cast.js';
import { addResave } from '../capture/resave.js';
import { ownedPaths } from '../capture/owned-paths.js';
import { roleOf, type Role } from '../capture/roles.js';
import { requireDesktop, withDesktop, type Desktop } from '../desktop/desktop.js';
import { scanHome } from '../desktop/home-scan.js';
import { asLiveError, type LiveOptions } from '../desktop/live-options.js';
import { commandLine, requireApplication, startInTurn } from '../desktop/running-application.js';
import { ReaError, type Environment, type Outcome } from '../kernel/index.js';
import { captureLimitations, changedFilesOf } from '../capture/recorder/capture-limitations.js';
import { chooseApplications, type ApplicationChoice } from '../capture/recorder/choose-application.js';
import { followOperator, throwIfCrashed } from '../capture/recorder/follow-operator.js';
import { Observations } from '../capture/recorder/observations.js';
import { driver, person, type Operator } from '../capture/recorder/operators.js';
import { PrivateHome, refuseBadSource } from '../capture/recorder/private-home.js';
import { Recorder, type Scene } from '../capture/recorder/recorder.js';
import { refuseOccupied } from '../storage/whole-folder.js';

export interface CaptureOptions extends ApplicationChoice, LiveOptions {
  /** The folder to write. */
  output: string;
  /** A home to start from a copy of. By default the home is empty. */
  from?: string;
  /** Files or folders under the home that are documents, though no title or argument names them. */
  statePaths?: string[];
  /** A shell command that operates the application. The capture ends when it does. */
  driver?: string;
  /** A program's own way to operate it, in place of a person or a driver. It is called once `baseline` is taken. */
  operator?: (desktop: Desktop) => Operator;
  /** Whether to record the keys and clicks that go to the applications. By default true. */
  recordInput?: boolean;
  /** Whether the seed is afterwards saved with no edit, to learn what saving alone changes. By default true. */
  resave?: boolean;
}

export interface CaptureResult {
  capture: string;
  application: Application;
  /** In a task over several applications, those after the first. */
  other_applications?: Application[];
  checkpoints: string[];
  documents: string[];
  owned_paths: string[];
  changed: { path: string; role: Role }[];
  /** How many steps of input were recorded. */
  input_steps: number;
  resaved: number;
}

/** Records what an application saves while a person or a driver works it. */
export async function captureApplication(
  environment: Environment,
  options: CaptureOptions,
): Promise<Outcome<CaptureResult>> {
  refuseOccupied(options.output);
  if (options.from !== undefined) refuseBadSource(options.from);
  const applications = await chooseApplications(environment.registry, options);
  applications.forEach(requireApplication);
  await requireDesktop(options.virtualDisplay ?? false);
  const { result: writer, limitations } = await withDesktop(async (desktop) => {
    let scene: Scene | undefined;
    let recorder: Recorder | undefined;
    try {
      const set = await setScene(environment, desktop, applications, options);
      scene = set.result;
      recorder = new Recorder(environment, scene, options.output);
      await record(environment, scene, recorder, options);
      return { result: recorder.writer, limitations: [...set.limitations, ...recorder.limitations] };
    } catch (error) {
      throw await endedEarly(asLiveError(error, options.signal), recorder, options.output);
    } finally {
      scene?.input?.close();
    }
  });
  try {
    if (options.resave ?? true)
      for (const line of await addResave(environment, writer, options)) environment.progress(line);
  } catch (error) {
    // The capture is whole by now, so nothing that goes wrong here may cost it, not even Ctrl+C.
    limitations.push(
      `The capture has no save without an edit, so drafts know less about noise. ${(error as Error).message}`,
    );
  }
  return {
    result: resultOf(writer.capture, options.output),
    limitations: [...captureLimitations(writer.capture), ...limitations],
  };
}

async function setScene(
  environment: Environment,
  desktop: Desktop,
  chosen: Application[],
  options: CaptureOptions,
): Promise<Outcome<Scene>> {
  const home = new PrivateHome(desktop.home, options.from);
  const statePaths = (options.statePaths ?? []).map((given) => home.statePath(given));
  const applications = chosen.map((one) => ({
    ...one,
    launch: { ...one.launch, arguments: one.launch.arguments.map((word) => home.argument(word)) },
  }));
  for (const warning of home.limitations) environment.progress(`Warning: ${warning}`);
  const filesAtStart = new Set(scanHome(desktop.home).files.keys());
  await desktop.open(options);
  const commands = applications.map(commandLine).join('; ');
  environment.progress(`Starting on display ${desktop.variables.DISPLAY}, with the home ${desktop.home}: ${commands}`);
  const started = await startInTurn(desktop, applications, options);
  const members = started.map((running, index) => {
    const application = applications[index] as Application;
    return {
      running,
      observations: new Observations(environment.registry, desktop.home, application, index ? [] : statePaths),
    };
  });
  const cast = new Cast(members as [Member, ...Member[]]);
  await cast.look();
  const obstacles = (await Promise.all(started.map((running) => running.obstacles()))).flat();
  const input = (options.recordInput ?? true) ? await startRecordingInput(environment, desktop) : undefined;
  return {
    result: { desktop, cast, filesAtStart, input: input?.result },
    limitations: [...home.limitations, ...obstacles, ...(input?.limitations ?? [])],
  };
}

async function startRecordingInput(environment: Environment, desktop: Desktop): Promise<Outcome<Scene['input']>> {
  const { InputRecorder } = await import('../capture/recorder/input/input-recorder.js');
  try {
    const result = await InputRecorder.start(desktop.variables.DISPLAY, () => desktop.applicationIds());
    environment.progress(
      "The keys and clicks that go to the application's windows are recorded. --no-record-input turns that off.",
    );
    return { result, limitations: [] };
  } catch (error) {
    const warning = `Keys and clicks are not recorded, so this capture can't be replayed or varied. ${(error as Error).message}`;
    environment.progress(`Warning: ${warning}`);
    return { result: undefined, limitations: [warning] };
  }
}

async function record(
  environment: Environment,
  { desktop, cast }: Scene,
  recorder: Recorder,
  options: CaptureOptions,
): Promise<void> {
  const { signal } = options;
  const say = (line: string): void => environment.progress(line);
  await recorder.takeNow('baseline');
  const operator =
    options.operator?.(desktop) ??
    (options.driver === undefined ? person(options.input, say) : driver(desktop, options.driver, options.onOutput));
  await followOperator(operator, cast, recorder, signal);
  await throwIfCrashed(cast, recorder);
  await recorder.checkpoint('end', signal);
  await throwIfCrashed(cast, recorder);
  const failure = operator.failure();
  if (failure) throw failure;
}

/** Keeps what can be kept, and adds to the error what that is. */
async function endedEarly(error: unknown, recorder: Recorder | undefined, output: string): Promise<unknown> {
  // The first error is the one to report, and on a full disk this fails too.
  await recorder?.rescue('stopped').catch(() => undefined);
  const names = recorder?.capture.checkpoints.map(({ name }) => name) ?? [];
  if (recorder && names.length === 0)
    for (const name of fs.readdirSync(output)) fs.rmSync(path.join(output, name), { recursive: true });
  if (!(error instanceof ReaError)) return error;
  const kept = names.length > 0 ? `${output} holds the checkpoints ${names.join(', ')}.` : 'Nothing was recorded.';
  return new ReaError(error.code, `${error.message}\n${kept}`, error.exitStatus);
}

function resultOf(capture: Capture, folder: string): CaptureResult {
  return {
    capture: folder,
    application: capture.application,
    ...(capture.other_applications && { other_applications: capture.other_applications }),
    checkpoints: capture.checkpoints.map(({ name }) => name),
    documents: capture.documents,
    owned_paths: ownedPaths(capture),
    changed: changedFilesOf(capture).map((file) => ({ path: file, role: roleOf(capture, file) })),
    input_steps: capture.checkpoints.flatMap(({ input = [] }) => input).length,
    resaved: capture.resaved.length,
  };
}
