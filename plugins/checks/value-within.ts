// {"kind": "value_within", "file": "app.ini", "pointer": "/groups/Network/Timeout", "at_least": 45, "at_most": 120}
import type { Check, CheckKind, Pointer } from '../../src/kernel/index.js';
import { resolveInFile, unresolvedVerdict } from '../../src/toolkit/meaning/checks/checked-view.js';
import {
  isWithin,
  RANGE_TERMS,
  rangeFields,
  rangeIn,
  sayRange,
  type Range,
} from '../../src/toolkit/meaning/members/range.js';
import { failed, passed, undecided } from '../../src/toolkit/meaning/verdicts.js';
import { lightnessOf, SHADE_NAMES } from '../../src/toolkit/text/colours.js';
import { suggestName } from '../../src/toolkit/text/nearest-name.js';
import { isJsonNumber, preview } from '../../src/toolkit/tree/json-values.js';
import { pointerProblem } from '../../src/toolkit/tree/pointers/index.js';

interface ValueWithinCheck extends Check, Range {
  pointer: Pointer;
}

export const valueWithin: CheckKind<ValueWithinCheck> = {
  name: 'value_within',
  fields: (zod) => ({
    pointer: zod.string(),
    ...rangeFields(zod),
  }),
  problem: (check) => rangeProblem(check) ?? pointerProblem(check.pointer),
  explain: (check) => `in ${check.file}, ${check.pointer} is ${sayRange(check)}`,
  async evaluate(check, { attempt }) {
    const found = await resolveInFile(check, attempt);
    const wanted = `a value at ${check.pointer} that is ${sayRange(check)}`;
    if (found.status !== 'found') return unresolvedVerdict(wanted, found);
    if (found.partial)
      return undecided(`wanted ${wanted} in ${check.file}, but the view holds only part of that value`);
    const { value } = found;
    return (typeof value === 'string' || isJsonNumber(value)) && isWithin(String(value), check)
      ? passed(`in ${check.file}, ${check.pointer} is ${preview(value)}`)
      : failed(`wanted ${wanted} in ${check.file}, found ${preview(value)}`);
  },
};

function rangeProblem(range: Range): string | undefined {
  const { at_least: least, at_most: most, shade_of: name, darker_than: light, lighter_than: dark } = range;
  if (!rangeIn(range)) return `it gives no range; add one of ${RANGE_TERMS.join(', ')}`;
  if ((least ?? most) !== undefined && (name ?? light ?? dark) !== undefined)
    return 'no value is both a number and a colour; keep the terms of one';
  if ((least ?? -Infinity) > (most ?? Infinity)) return 'its at_least is above its at_most; swap them';
  if (name !== undefined && !SHADE_NAMES.includes(name))
    return `there is no colour ${preview(name)}. ${suggestName(name, [...SHADE_NAMES])}`;
  const malformed = [light, dark].find((colour) => colour !== undefined && lightnessOf(colour) === undefined);
  return malformed === undefined ? undefined : `${preview(malformed)} is no colour; write it as #rrggbb`;
}
