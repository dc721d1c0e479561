import type { Content, ContentResult, Verdict } from '../../../kernel/index.js';
import { undecided } from '../verdicts.js';

/** A document's content view, or the verdict of a comparison that can't do without it. */
export function wholeContent(result: ContentResult | undefined, name: string): Content | Verdict {
  if (!result) return undecided(`${name} does not exist`);
  return 'error' in result ? undecided(`${name} could not be read: ${result.error.cause}`) : result;
}
