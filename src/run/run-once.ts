import fs from 'node:fs';
import path from 'node:path';
import { gradeHome, type Bundle } from '../bundle/open-bundle.js';
import { applicationsOf } from '../capture/capture.js';
import { copyHome } from '../desktop/copy-home.js';
import { withDesktop, type Desktop } from '../desktop/desktop.js';
import type { LiveOptions } from '../desktop/live-options.js';
import { startInTurn, type RunningApplication } from '../desktop/running-application.js';
import { saveScreenshot } from '../desktop/screenshot.js';
import { settle } from '../desktop/settling.js';
import type { Grade } from '../grade/grade-attempt.js';
import { ReaError, type Environment, type Outcome } from '../kernel/index.js';
import { restoreStandIn, seedHome } from './run-home.js';
import type { Solver, SolverFacts } from './solver.js';
import { Trajectory } from './trajectory.js';

const START_FAILURES = ['desktop_failed', 'no_window', 'application_crashed', 'agent_not_started'];

export interface RunPlan extends LiveOptions {
  bundle: Bundle;
  solver: Solver;
  /** The folder in which each run leaves one of its own. */
  keep?: string;
}

export interface GradedRun extends Grade, SolverFacts {
  run: number;
  /** The kept home, or else the run's name. */
  home: string;
  /** Whether the files had stopped changing when they were graded. */
  settled: boolean;
  /** The calls of the desktop's tools, or the replayed actions. */
  steps: number;
  /** How long the solver took. */
  duration_seconds: number;
}

/** A run that failed before anyone could act. It does not count. */
export interface FailedStart {
  run: number;
  code: string;
  message: string;
}

/** One run on a desktop of its own. Once the solver has begun, whatever happens ends in a grade. */
export async function runOnce(
  environment: Environment,
  plan: RunPlan,
  run: number,
): Promise<Outcome<GradedRun> | FailedStart> {
  const kept = plan.keep === undefined ? undefined : path.join(plan.keep, `run-${run}`);
  try {
    return await gradedRun(environment, plan, run, kept);
  } catch (error) {
    if (!isFailedStart(error)) throw error;
    if (kept) fs.rmSync(kept, { recursive: true, force: true });
    return { run, code: error.code, message: error.message };
  }
}

export function isFailedStart(error: unknown): error is ReaError {
  return error instanceof ReaError && START_FAILURES.includes(error.code);
}

function gradedRun(environment: Environment, plan: RunPlan, run: number, kept?: string): Promise<Outcome<GradedRun>> {
  return withDesktop(async (desktop) => {
    seedHome(plan.bundle, desktop.home);
    await desktop.open(plan, plan.solver.screen);
    const running = await startInTurn(desktop, applicationsOf(plan.bundle.manifest), plan);
    const limitations = (await Promise.all(running.map((one) => one.obstacles()))).flat();
    environment.progress(`Run ${run} is ready on display ${desktop.variables.DISPLAY}.`);

    const controls = new Trajectory(() => desktop.screen(plan.signal), kept);
    const facts = { ...(await plan.solver.act?.({ ...plan, desktop, controls, kept })), ...(await controls.end()) };
    const restless = await settle(desktop, plan.signal);
    if (restless.length > 0) limitations.push(`Run ${run} was graded while ${restless.join(', ')} kept changing.`);
    if (kept) limitations.push(...(await keepScreenshot(desktop, running, plan, kept)));
    await desktop.stopPrograms();
    restoreStandIn(plan.bundle, desktop.home);
    const lateFacts = await plan.solver.afterwards?.(desktop.home);

    const grade = await gradeHome(environment, plan.bundle, desktop.home);
    const home = kept ? path.join(kept, 'home') : `run-${run}`;
    const result = { run, home, ...grade, settled: restless.length === 0, ...facts, ...lateFacts };
    if (kept) limitations.push(...keepFiles(desktop, result, kept));
    return { result, limitations };
  });
}

/** On the user's own display it shows the application's window alone. */
async function keepScreenshot(
  desktop: Desktop,
  running: RunningApplication[],
  plan: RunPlan,
  kept: string,
): Promise<string[]> {
  try {
    fs.mkdirSync(kept, { recursive: true });
    const window = plan.virtualDisplay ? 'root' : (await running.at(-1)?.windows())?.[0]?.id;
    if (window === undefined) return [`${kept} has no screenshot, since the application was closed.`];
    await saveScreenshot(path.join(kept, 'screenshot.png'), window, desktop.variables);
    return [];
  } catch (error) {
    return [`${kept} has no screenshot. ${(error as Error).message}`];
  }
}

/** A home that can't be copied must not cost the run its grade. */
function keepFiles(desktop: Desktop, result: GradedRun, kept: string): string[] {
  try {
    fs.writeFileSync(path.join(kept, 'results.json'), `${JSON.stringify(result, undefined, 2)}\n`);
    const links = copyHome(desktop.home, result.home);
    return links.map((link) => `${result.home} lacks the link ${link}, which led out of the home or nowhere.`);
  } catch (error) {
    return [`${kept} is incomplete: ${(error as Error).message}.`];
  }
}
