import fs from 'node:fs';
import path from 'node:path';
import type { Application, Capture } from '../capture/capture.js';
import { ownedPaths } from '../capture/owned-paths.js';
import { roleOf, type Role } from '../capture/roles.js';
import { requireDesktop, withDesktop, type Desktop } from '../desktop/desktop.js';
import { scanHome } from '../desktop/home-scan.js';
import { asLiveError, type LiveOptions } from '../desktop/live-options.js';
import { commandLine, requireApplication, RunningApplication } from '../desktop/running-application.js';
import { ReaError, type Environment, type Outcome } from '../kernel/index.js';
import { captureLimitations, changedFilesOf } from '../capture/recorder/capture-limitations.js';
import { chooseApplication, type ApplicationChoice } from '../capture/recorder/choose-application.js';
import { followOperator, throwIfCrashed } from '../capture/recorder/follow-operator.js';
import { Observations } from '../capture/recorder/observations.js';
import { driver, person } from '../capture/recorder/operators.js';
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
}

export interface CaptureResult {
  capture: string;
  application: Application;
  checkpoints: string[];
  documents: string[];
  owned_paths: string[];
  changed: { path: string; role: Role }[];
}

/** Records what an application saves while a person or a driver works it. */
export async function captureApplication(
  environment: Environment,
  options: CaptureOptions,
): Promise<Outcome<CaptureResult>> {
  refuseOccupied(options.output);
  if (options.from !== undefined) refuseBadSource(options.from);
  const application = await chooseApplication(environment.registry, options);
  requireApplication(application);
  await requireDesktop(options.virtualDisplay ?? false);
  return withDesktop(async (desktop) => {
    let recorder: Recorder | undefined;
    try {
      const { scene, limitations } = await setScene(environment, desktop, application, options);
      recorder = new Recorder(environment, scene, options.output);
      await record(environment, scene, recorder, options);
      const { capture } = recorder;
      return {
        result: resultOf(capture, options.output),
        limitations: [...captureLimitations(capture), ...limitations, ...recorder.limitations],
      };
    } catch (error) {
      throw await endedEarly(asLiveError(error, options.signal), recorder, options.output);
    }
  });
}

async function setScene(
  environment: Environment,
  desktop: Desktop,
  chosen: Application,
  options: CaptureOptions,
): Promise<{ scene: Scene; limitations: string[] }> {
  const home = new PrivateHome(desktop.home, options.from);
  const statePaths = (options.statePaths ?? []).map((given) => home.statePath(given));
  const words = chosen.launch.arguments.map((word) => home.argument(word));
  const application = { ...chosen, launch: { ...chosen.launch, arguments: words } };
  for (const warning of home.limitations) environment.progress(`Warning: ${warning}`);
  const filesAtStart = new Set(scanHome(desktop.home).files.keys());
  await desktop.open(options);
  environment.progress(
    `Starting on display ${desktop.variables.DISPLAY}, with the home ${desktop.home}: ${commandLine(application)}`,
  );
  const running = await RunningApplication.start(desktop, application, options);
  const observations = new Observations(environment.registry, desktop.home, application, statePaths);
  await observations.look(running);
  return {
    scene: { desktop, running, observations, filesAtStart },
    limitations: [...home.limitations, ...(await running.obstacles())],
  };
}

async function record(
  environment: Environment,
  scene: Scene,
  recorder: Recorder,
  options: CaptureOptions,
): Promise<void> {
  const { signal } = options;
  const say = (line: string): void => environment.progress(line);
  await recorder.takeNow('baseline');
  const { title } = recorder.capture.application;
  const operator =
    options.driver === undefined ? person(options.input, say) : driver(scene.desktop, options.driver, options.onOutput);
  await followOperator(operator, scene.running, recorder, signal);
  await throwIfCrashed(scene.running, title);
  await recorder.checkpoint('end', signal);
  await throwIfCrashed(scene.running, title);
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
    checkpoints: capture.checkpoints.map(({ name }) => name),
    documents: capture.documents,
    owned_paths: ownedPaths(capture),
    changed: changedFilesOf(capture).map((file) => ({ path: file, role: roleOf(capture, file) })),
  };
}
