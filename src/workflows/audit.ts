import fs from 'node:fs';
import path from 'node:path';
import type { Audit } from '../audit/audit.js';
import { THOROUGH } from '../audit/generate-states.js';
import { writeReviewPage } from '../audit/page/write-page.js';
import { runAudit } from '../audit/run-audit.js';
import type { CheckpointOptions } from '../capture/choose-checkpoints.js';
import { openRecording, type CaptureRecording } from '../capture/open-recording.js';
import { resolveRules } from '../draft/content/resolve-rules.js';
import { Refusal, type Environment, type Outcome, type Task } from '../kernel/index.js';
import { parseTask } from '../bundle/tasks/parse-task.js';
import { readTaskFile } from '../bundle/tasks/read-task-file.js';
import { uneditedTask } from '../bundle/tasks/unedited-task.js';
import { MANIFEST_FILE } from '../bundle/manifest.js';
import { openBundle, resolvedTaskOf } from '../bundle/open-bundle.js';
import { resolveTask, type ResolvedTask } from '../bundle/tasks/resolve-task.js';
import { validateTask } from '../bundle/tasks/validate-task.js';
import { refuseOtherFile } from '../audit/page/frame.js';
import { PAGE_GENERATOR } from '../audit/page/render-page.js';

export interface AuditOptions extends CheckpointOptions {
  /** A capture or, with neither `task` nor `prompt`, a bundle. */
  capture: string;
  /** A task, or the path of its file. */
  task?: Task | string;
  /** Audits the draft for this prompt, unedited. */
  prompt?: string;
  /** The home folders of attempts that are known to be right, and to be wrong. */
  right?: string[];
  wrong?: string[];
  /** The file to write a page for review to. */
  html?: string;
  /** Has the application draw the states, as a second opinion. */
  render?: boolean;
  /** Turns off every profile's rules. */
  noProfiles?: boolean;
}

export interface AuditResult extends Audit {
  task: string;
  /** The page that was written. */
  html: string | null;
}

/** Tries a task on generated wrong and equivalent states, and reports each that gets the wrong verdict. */
export async function auditTask(environment: Environment, options: AuditOptions): Promise<Outcome<AuditResult>> {
  const { right = [], wrong = [], html } = options;
  const missing = [...right, ...wrong].find((home) => !fs.existsSync(home) || !fs.statSync(home).isDirectory());
  if (missing !== undefined)
    throw new Refusal('home_not_found', `${missing} is not a folder. Give the home folder that an attempt saved.`);
  if (html !== undefined) refuseOtherFile(html, PAGE_GENERATOR);
  const { recording, resolved, notes = [] } = await taskToAudit(environment, options);
  // A further save with the wrong verdict is a finding, with its mend, where the export would only refuse.
  await validateTask(environment, resolved, { ...recording, also: [], resaved: [], labelled: [] });

  const audit = await runAudit(environment, recording, resolved, {
    effort: THOROUGH,
    right,
    wrong,
    render: options.render,
  });
  if (html !== undefined) await writeReviewPage(environment, recording, resolved, audit, html);
  const result = { task: resolved.task.name, ...audit.result, html: html ?? null };
  return { result, limitations: [...notes, ...audit.limitations] };
}

async function taskToAudit(
  environment: Environment,
  options: AuditOptions,
): Promise<{ recording: CaptureRecording; resolved: ResolvedTask; notes?: string[] }> {
  const { capture, task: given, prompt } = options;
  const isBundle = fs.existsSync(path.join(capture, MANIFEST_FILE));
  if ([given !== undefined, prompt !== undefined, isBundle].filter(Boolean).length !== 1)
    throw new Refusal(
      'usage',
      'Audit one task: a capture with --prompt, a capture with the --task file that `rea describe --write-task` writes, or a bundle alone.',
    );
  if (isBundle) {
    const bundle = openBundle(environment, capture);
    return { recording: bundle.recording, resolved: resolvedTaskOf(bundle) };
  }
  const { registry } = environment;
  const recording = openRecording(environment, capture, options);
  const draft =
    prompt === undefined ? undefined : await uneditedTask(environment, recording, { name: 'draft', prompt });
  const task =
    draft?.result ?? (typeof given === 'string' ? readTaskFile(registry, given) : parseTask(registry, given));
  const resolved = resolveTask(task, recording, await resolveRules(environment, recording));
  return { recording, resolved, notes: draft?.limitations };
}
