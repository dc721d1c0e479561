import type { CaptureRecording } from '../../capture/open-recording.js';
import { Refusal, type Environment, type Outcome, type Task, type ViewName } from '../../kernel/index.js';
import { parseTask } from './parse-task.js';
import { draftTask } from '../../draft/draft-task.js';

/** The draft's checks and guards as a task, with the draft's notes as its limitations. */
export async function uneditedTask(
  environment: Environment,
  recording: CaptureRecording,
  { name, prompt, view }: { name: string; prompt: string; view?: ViewName },
): Promise<Outcome<Task>> {
  const { task, guards, notes } = await draftTask(environment, recording, { prompt, view });
  const limitations = notes.map(({ message }) => message);
  if (task.checks.length === 0)
    throw new Refusal('empty_draft', ['No check could be drafted from this capture.', ...limitations].join(' '));
  return {
    result: parseTask(environment.registry, { name, prompt, checks: [...task.checks, ...guards] }),
    limitations,
  };
}
