import type { Wording } from '../../../src/kernel/index.js';

/** How a runner lets an agent ask and decline, each as the end of a sentence that begins "change nothing and". */
export interface ReplyChannel {
  ask: string;
  decline: string;
}

/** The prompt, which names the runner's own channel where it would name the reply file. */
export function promptWith({ ask, decline }: ReplyChannel, { prompt, request }: Wording): string {
  if (request === undefined) return prompt;
  return (
    `${request}\n\nIf you need to ask a question before you can do this, change nothing and ${ask}. ` +
    `If it can't be done, change nothing and ${decline}. Otherwise do it, and neither ask nor decline.`
  );
}
