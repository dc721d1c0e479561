import type { z } from 'zod';
import type { Check, Documents, Element, Pointer, TreeNode, Verdict, Zod } from '../../../src/kernel/index.js';
import { resolveInFile, unresolvedVerdict } from '../../../src/toolkit/meaning/checks/checked-view.js';
import { attribute, descendants, isElement, normalizeSpace, wholeText } from '../../../src/toolkit/tree/elements.js';
import { preview } from '../../../src/toolkit/tree/json-values.js';
import { failed, passed, undecided } from '../../../src/toolkit/meaning/verdicts.js';

const LONG_START = 150;
const CONTEXT = 20;

export interface TextCheck extends Check {
  pointer: Pointer;
  value: string;
  normalize_whitespace?: boolean;
  /** The attribute that holds the text, where an application keeps it in one. */
  text_attribute?: string;
}

export function textFields(zod: Zod): z.ZodRawShape {
  return {
    pointer: zod.string(),
    value: zod.string(),
    normalize_whitespace: zod.boolean().optional(),
    text_attribute: zod.string().min(1).optional(),
  };
}

/** `wanted` names the text that passes, as in `text that holds "3:30"`. */
export async function textVerdict(
  check: TextCheck,
  attempt: Documents,
  wanted: string,
  accepts: (text: string, value: string) => boolean,
): Promise<Verdict> {
  const { file, pointer } = check;
  const found = await resolveInFile(check, attempt);
  if (found.status !== 'found') return unresolvedVerdict(`${wanted} at ${pointer}`, found);
  const request = `wanted ${wanted} at ${pointer} in ${file}`;
  if (found.role !== 'element' && found.role !== 'text')
    return failed(`${request}, found ${preview(found.value)}, which is no XML element, text node or attribute value`);
  if (found.partial) return undecided(`${request}, but the view is truncated and may have lost some of that text`);
  const spaced = check.normalize_whitespace ? normalizeSpace : String;
  const prepare = (one: string): string => spaced(check.view === 'content' ? one.normalize() : one);
  const text = prepare(textOf(found.value as TreeNode, check.text_attribute));
  const value = prepare(check.value);
  if (accepts(text, value)) return passed(`${file} has ${wanted} at ${pointer}`);
  return failed(`${request}, found ${preview(text)}${lateDifference(text, value)}`);
}

/** Two long texts can look alike in a message, which shows only how they start. */
function lateDifference(text: string, value: string): string {
  let shared = 0;
  while (shared < value.length && text[shared] === value[shared]) shared++;
  if (shared < LONG_START) return '';
  const [wanted, found] = [value, text].map((one) => preview(one.slice(shared - CONTEXT).toWellFormed()));
  return `; further on, wanted ${wanted}, found ${found}`;
}

function textOf(node: TreeNode, textAttribute: string | undefined): string {
  if (textAttribute === undefined || !isElement(node)) return wholeText(node);
  const holders: Element[] = descendants(node, undefined, [node]);
  return holders.map((holder) => attribute(holder, textAttribute) ?? '').join('');
}
