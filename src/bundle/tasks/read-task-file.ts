import fs from 'node:fs';
import { DEFAULT_LIMITS, Refusal, UnreadableError, type Json, type Registry, type Task } from '../../kernel/index.js';
import { decodeText } from '../../toolkit/text/encodings.js';
import { parseJson } from '../../toolkit/text/json-text.js';
import { parseTask } from './parse-task.js';

/** Reads a task file and checks all that can be checked without a capture. */
export function readTaskFile(registry: Registry, file: string): Task {
  if (!fs.existsSync(file) || fs.statSync(file).isDirectory())
    throw new Refusal('no_task_file', `There is no task file ${file}. \`rea describe --write-task\` writes a draft.`);
  return parseTask(registry, taskJson(fs.readFileSync(file), file));
}

export function taskJson(bytes: Buffer, file: string): Json {
  const text = decodeText(bytes);
  if (text === undefined) throw new Refusal('invalid_task', `The task file ${file} is not text. Write it as JSON.`);
  try {
    return parseJson(text, DEFAULT_LIMITS);
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    throw new Refusal('invalid_task', `The task file ${file} can't be read: ${error.message}.`);
  }
}
