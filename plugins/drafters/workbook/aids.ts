// A solver may name a range for a formula, or type a drop-down's choices into spare cells.
import type { Check, Claim, Exception } from '../../../src/kernel/index.js';
import type { Drafting } from '../../../src/toolkit/drafting/drafting.js';
import { pointerTo } from '../../../src/toolkit/meaning/members/locate.js';
import { childPlaces } from '../../../src/toolkit/tree/places.js';

const MOST_NAMES = 5;
const MOST_CHOICES = 200;
const WITH_FORMULAS = ['cells_compute', 'has_summary', 'has_rule'];
/** These judge new cells or sheets themselves. */
const JUDGING = ['has_summary', 'nothing_stray'];

export function aids(claims: Claim[], drafting: Drafting, from: string | undefined): Claim[] {
  const { prompt, seed, meaning, file, differences } = drafting;
  const checks = claims.flatMap((claim) => claim.checks);
  if (!prompt.isRead || !checks.some(({ kind }) => WITH_FORMULAS.includes(kind))) return [];
  const adding = (name: string, count: number, pointer: string, reason: string): Exception => ({
    pointer,
    allow: 'addition',
    matching: { name },
    count,
    reason,
  });
  const adds = (tag: string): boolean =>
    differences.some((one) => one.kind === 'added' && one.member.element.name === tag);
  if (adds('name')) return [];
  const names = adding('name', MOST_NAMES, '/root', 'a formula may read a range by a name');
  const isTypedList = ({ kind, formula }: Check): boolean => kind === 'has_rule' && String(formula).startsWith('"');
  if (!checks.some(isTypedList) || adds('sheet') || checks.some(({ kind }) => JUDGING.includes(kind)))
    return [{ differences: [], checks: [], exceptions: [names] }];
  const reason = 'the choices of a list may stand in cells';
  const cells = childPlaces(seed)
    .filter(({ element }) => element.name === 'sheet')
    .map((sheet) => adding('cell', MOST_CHOICES, pointerTo(sheet, meaning), reason));
  const guard = { kind: 'nothing_stray', file, ...(from && { from }), with_lists: true, guard: true };
  return [{ differences: [], checks: [guard], exceptions: [names, adding('sheet', 1, '/root', reason), ...cells] }];
}
