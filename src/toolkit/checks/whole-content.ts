import type { Content, ContentResult, Verdict } from '../../kernel/index.js';
import { undecided } from '../verdicts.js';

/** A comparison needs all of a document: what a view leaves out might be what differs. */
export function wholeContent(result: ContentResult | undefined, name: string): Content | Verdict {
  if (!result) return undecided(`${name} does not exist`);
  if ('error' in result) return undecided(`${name} could not be read: ${result.error.cause}`);
  return result.view.truncated
    ? undecided(`${name} is past the limit on elements or lines, so its view is truncated`)
    : result;
}
