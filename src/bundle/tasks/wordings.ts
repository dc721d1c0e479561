import { promptFor } from '../../grade/reply.js';
import type { Task, Wording } from '../../kernel/index.js';

/** The style of a task's own prompt. */
export const ORIGINAL_STYLE = 'original';
export const DEFAULT_SPLIT = 'train';

/** The task under its own prompt, then under each variation, numbered within its style. */
export function wordingsOf(task: Task, mayReply?: boolean): Wording[] {
  const { name, variations = [] } = task;
  const varied = variations.map(({ style, prompt }, index) => {
    const number = variations.slice(0, index + 1).filter((one) => one.style === style).length;
    return { name: `${name}__${style}_${number}`, style, prompt: promptFor(task, prompt, mayReply) };
  });
  return [{ name, style: ORIGINAL_STYLE, prompt: promptFor(task, task.prompt, mayReply) }, ...varied];
}
