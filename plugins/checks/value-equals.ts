// {"kind": "value_equals", "file": "app.ini", "pointer": "/groups/Network/Timeout", "value": 60, "tolerance": 0}
import type { Check, CheckKind, Json, Pointer } from '../../src/kernel/index.js';
import { resolveInFile, unresolvedVerdict } from '../../src/toolkit/meaning/checks/checked-view.js';
import { pointerCheckProblem } from '../../src/toolkit/meaning/checks/problems.js';
import { isJsonNumber, jsonEqual, preview } from '../../src/toolkit/tree/json-values.js';
import { parseDecimal } from '../../src/toolkit/text/numbers.js';
import { failed, passed, undecided } from '../../src/toolkit/meaning/verdicts.js';
import { sameText } from '../../src/toolkit/text/accents.js';

interface ValueEqualsCheck extends Check {
  pointer: Pointer;
  value: Json;
  tolerance?: number;
}

export const valueEquals: CheckKind<ValueEqualsCheck> = {
  name: 'value_equals',
  fields: (zod) => ({
    pointer: zod.string(),
    value: zod.unknown().refine((value) => value !== undefined, 'expected a JSON value'),
    tolerance: zod.number().nonnegative().optional(),
  }),
  problem(check) {
    if (check.tolerance === undefined || isJsonNumber(check.value)) return pointerCheckProblem(check);
    return `it has a tolerance, but its value ${preview(check.value)} is not a number; write a number without quotes, or remove the tolerance`;
  },
  explain: (check) => `in ${check.file}, ${check.pointer} is ${expected(check)}`,
  async evaluate(check, { attempt }) {
    const found = await resolveInFile(check, attempt);
    const wanted = `${expected(check)} at ${check.pointer}`;
    if (found.status !== 'found') return unresolvedVerdict(wanted, found);
    if (found.partial)
      return undecided(`wanted ${wanted} in ${check.file}, but the view holds only part of that value`);
    if (matches(check, found.value)) return passed(`in ${check.file}, ${check.pointer} is ${preview(found.value)}`);
    return failed(`wanted ${wanted} in ${check.file}, found ${preview(found.value)}${cause(check, found.value)}`);
  },
};

function expected({ value, tolerance }: ValueEqualsCheck): string {
  return preview(value) + (tolerance ? ` (within ${tolerance})` : '');
}

function asNumber(value: Json): number | undefined {
  if (typeof value === 'string') return parseDecimal(value);
  return isJsonNumber(value) ? Number(value) : undefined;
}

function matches({ value, tolerance, view }: ValueEqualsCheck, found: Json): boolean {
  if (view === 'content' && typeof value === 'string' && typeof found === 'string') return sameText(found, value);
  if (tolerance === undefined) return jsonEqual(found, value);
  const number = asNumber(found);
  return number !== undefined && isJsonNumber(value) && Math.abs(number - Number(value)) <= tolerance;
}

function cause({ value, tolerance }: ValueEqualsCheck, found: Json): string {
  if (tolerance === undefined)
    return typeof found === 'string' && asNumber(found) === value
      ? ', which is text; a tolerance reads it as a number'
      : '';
  if (asNumber(found) !== undefined) return '';
  const hasComma = typeof found === 'string' && parseDecimal(found.replace(',', '.')) !== undefined;
  return `, which is not a number${hasComma ? ': it has a decimal comma, and only a point is read' : ''}`;
}
