import { promptFor } from '../../grade/reply.js';
import type { Task, Wording } from '../../kernel/index.js';

/** The style of a task's own prompt. */
export const ORIGINAL_STYLE = 'original';
export const DEFAULT_SPLIT = 'train';

/** The task under its own prompt, then under each variation, numbered within its style. */
export function wordingsOf(task: Task, mayReply?: boolean): Wording[] {
  const { name, variations = [] } = task;
  const worded = (request: string): Pick<Wording, 'prompt' | 'request'> => {
    const prompt = promptFor(task, request, mayReply);
    return prompt === request ? { prompt } : { prompt, request };
  };
  const varied = variations.map(({ style, prompt }, index) => {
    const number = variations.slice(0, index + 1).filter((one) => one.style === style).length;
    return { name: `${name}__${style}_${number}`, style, ...worded(prompt) };
  });
  return [{ name, style: ORIGINAL_STYLE, ...worded(task.prompt) }, ...varied];
}
