import os from 'node:os';
import path from 'node:path';
import { openRecording } from '../../capture/open-recording.js';
import { resolveRules } from '../../draft/content/resolve-rules.js';
import { folderHome } from '../../grade/documents/folder-home.js';
import { HomeDocuments } from '../../grade/documents/home-documents.js';
import { uneditedTask } from '../../bundle/tasks/unedited-task.js';
import { gradeAttempt } from '../../grade/grade-attempt.js';
import { Refusal, type Environment, type ViewName } from '../../kernel/index.js';
import { withStaging } from '../../storage/whole-folder.js';
import { resolveTask } from '../../bundle/tasks/resolve-task.js';
import { validateTask } from '../../bundle/tasks/validate-task.js';
import { importCapture } from '../import.js';
import { layOutCase, type LabelledState, type RecordedCase } from '../../extend/profiles/cases.js';

export interface CaseOptions {
  /** The view to draft from. By default `content`. */
  view?: ViewName;
  /** Drafts as for an application with no profile. */
  noProfiles?: boolean;
}

export interface GradedState extends Omit<LabelledState, 'home'> {
  /** Null when the case has no valid task. */
  passed: boolean | null;
  /** The first check that rejected it, and why. */
  reason?: string;
}

export interface GradedCase {
  name: string;
  app: string;
  /** Why the draft is no valid task. */
  error?: string;
  states: GradedState[];
}

/** Drafts a task from a case's seed, end and prompt, validates it unedited, and grades each labelled state. */
export async function gradeCase(
  environment: Environment,
  recorded: RecordedCase,
  options: CaseOptions,
): Promise<GradedCase> {
  const { name, app } = recorded;
  try {
    const states = await withStaging(os.tmpdir(), (scratch) =>
      gradeStates(environment, layOutCase(recorded, scratch), path.join(scratch, 'capture'), options),
    );
    return { name, app, states };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return {
      name,
      app,
      error: error.message,
      states: recorded.states.map(({ home, ...state }) => ({ ...state, passed: null })),
    };
  }
}

async function gradeStates(
  environment: Environment,
  { app, prompt, documents, seed, end, states }: RecordedCase,
  capture: string,
  { view, noProfiles }: CaseOptions,
): Promise<GradedState[]> {
  await importCapture(environment, { capture, seed, end, app, documents });
  const recording = openRecording(environment, capture, { noProfiles });
  const { result: task } = await uneditedTask(environment, recording, { name: 'case', prompt, view });
  const rules = await resolveRules(environment, recording);
  const resolved = resolveTask(task, recording, rules);
  await validateTask(environment, resolved, recording);
  const graded: GradedState[] = [];
  for (const { home, ...state } of states) {
    const attempt = new HomeDocuments(environment, folderHome(home, environment.limits), rules);
    const { passed, results } = await gradeAttempt(environment, resolved.task, attempt, resolved.baselines);
    const failure = results.find((result) => !result.passed);
    graded.push({ ...state, passed, ...(failure && { reason: `${failure.id}: ${failure.reason}` }) });
  }
  return graded;
}
