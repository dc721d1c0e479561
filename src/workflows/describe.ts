import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { environmentName } from '../bundle/exported-application.js';
import { openRecording, type RecordingOptions } from '../capture/open-recording.js';
import { draftParts } from '../draft/draft-parts.js';
import { draftTask, type DraftOptions } from '../draft/draft-task.js';
import type { Draft } from '../draft/draft.js';
import { reportFiles } from '../draft/report/report-files.js';
import { Refusal, type Environment, type Outcome } from '../kernel/index.js';
import { PACKAGE_ROOT } from '../package-root.js';
import { jsonFile } from '../storage/file-map.js';

export interface DescribeOptions extends RecordingOptions, DraftOptions {
  capture: string;
  /** A new file in which to write the task with its guards, ready to edit. */
  writeTask?: string;
  /** Drafts a composite task, with a part for each step between the checkpoints. */
  parts?: boolean;
}

/** Says what changed between two checkpoints of a capture, and drafts a task from it. */
export async function describeCapture(environment: Environment, options: DescribeOptions): Promise<Outcome<Draft>> {
  const { writeTask, prompt } = options;
  if (prompt?.trim() === '')
    throw new Refusal('usage', '--prompt is empty. Write what the user asks for, or leave it out.');
  if (writeTask !== undefined) refuseExisting(writeTask);
  const recording = openRecording(environment, options.capture, options);
  const drafted = await (options.parts ? draftParts : draftTask)(environment, recording, options);
  const { capture, checkpoints, ownedPaths } = recording;
  const { application } = capture;
  const { files, drafted: covered, view, ...task } = drafted;
  const draft: Draft = {
    application: {
      name: environmentName(application),
      title: application.title,
      window_class: application.window.class,
    },
    owned_paths: ownedPaths,
    checkpoints: { baseline: checkpoints.seed.name, final: checkpoints.end.name },
    view,
    files: reportFiles(environment.registry, checkpoints, drafted),
    ...task,
  };
  if (writeTask !== undefined) writeTaskFile(writeTask, draft);
  return { result: draft, limitations: [] };
}

function refuseExisting(file: string): void {
  if (!fs.lstatSync(file, { throwIfNoEntry: false })) return;
  throw new Refusal(
    'output_exists',
    `${file} already exists. rea overwrites nothing: name a new file, or remove that one.`,
  );
}

function writeTaskFile(file: string, { task, guards }: Draft): void {
  const $schema = pathToFileURL(path.join(PACKAGE_ROOT, 'schemas', 'task.schema.json')).href;
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const descriptor = fs.openSync(file, 'wx');
  try {
    fs.writeFileSync(descriptor, jsonFile({ $schema, ...task, checks: [...task.checks, ...guards] }));
  } catch (error) {
    // What a full disk left would stand in the way of the next try.
    fs.rmSync(file);
    throw error;
  } finally {
    fs.closeSync(descriptor);
  }
}
