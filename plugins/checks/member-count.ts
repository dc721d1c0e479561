import type { Check, CheckKind, Element, Json, Pointer, Verdict } from '../../src/kernel/index.js';
import { checkedView, resolveInFile, unresolvedVerdict } from '../../src/toolkit/meaning/checks/checked-view.js';
import {
  countFields,
  countProblem,
  countVerdict,
  explainCount,
  type CountComparison,
} from '../../src/toolkit/meaning/checks/counts.js';
import { isJsonObject } from '../../src/toolkit/tree/json-values.js';
import { isMatch, matchingField, type Matching } from '../../src/toolkit/meaning/members/matching.js';
import { matchingProblem } from '../../src/toolkit/meaning/members/matching-problem.js';
import { sayMisplaced, sayMissing, sayBriefly } from '../../src/toolkit/meaning/members/misses.js';
import { sayMatching } from '../../src/toolkit/meaning/members/wording.js';
import { pointerProblem } from '../../src/toolkit/tree/pointers/index.js';
import { failed } from '../../src/toolkit/meaning/verdicts.js';

export interface MemberCount extends Check, CountComparison {
  pointer: Pointer;
  matching?: Matching;
  /** Must match exactly one member. */
  after?: Matching;
  /** The first member after that which matches. */
  before?: Matching;
  /** Only the member at this place between them counts, from 1. */
  position?: number;
}

/** Counts the members of a list or an element: exactly one line "- buy ink", after "Errands" and before a blank line. */
export const memberCount: CheckKind<MemberCount> = {
  name: 'member_count',
  fields: (zod) => ({
    pointer: zod.string(),
    matching: matchingField(zod).optional(),
    after: matchingField(zod).optional(),
    before: matchingField(zod).optional(),
    position: zod.number().int().positive().optional(),
    ...countFields(zod),
  }),
  problem(check) {
    const inTree = /^(\/entries\/[^/]*\/view)?\/root(\/|$)/.test(check.pointer);
    const problems = (['matching', 'after', 'before'] as const).map((field) =>
      matchingProblem(field, check[field], inTree),
    );
    return [pointerProblem(check.pointer), countProblem(check), ...problems].find(Boolean);
  },
  explain: (check) => `${check.file} holds ${explainCount(check)} ${sayCounted(check)} in ${check.pointer}`,

  async evaluate(check, { attempt }) {
    const wanted = `${explainCount(check)} ${sayCounted(check)}`;
    const { verdict, reading } = await checkedView(check, attempt);
    if (verdict || !reading) return verdict ?? judge(check, 0, false, () => `${check.file} does not exist`);
    const found = await resolveInFile(check, attempt);
    if (found.status !== 'found') return unresolvedVerdict(wanted, found);
    const inTree = found.role === 'element' || found.role === 'children';
    const all = found.role === 'element' ? (found.value as Element).children : found.value;
    if (!Array.isArray(all))
      return failed(
        `wanted ${check.pointer} in ${check.file} to be a list or an element, but it is ${isJsonObject(all) ? 'an object' : 'a single value'}`,
      );
    const members = between(inTree ? all.filter((member) => typeof member !== 'string') : all, check, inTree);
    if (typeof members === 'string') {
      const status = found.partial ? 'undecided' : 'failed';
      const verdict = unresolvedVerdict(`${wanted} in ${check.file}`, { status, reason: members });
      return {
        ...verdict,
        reason: `in ${check.file}, ${whyNot(check, all, inTree, 0, [], members)}`,
        detail: verdict.reason,
      };
    }
    const { matching, position } = check;
    const counted = position === undefined ? members : members.slice(position - 1, position);
    const count =
      matching === undefined ? counted.length : counted.filter((member) => isMatch(member, matching, inTree)).length;
    return judge(check, count, found.partial, () => `in ${check.file}, ${whyNot(check, all, inTree, count, counted)}`);
  },
};

function judge(check: MemberCount, count: number, truncated: boolean, why: () => string): Verdict {
  const verdict = countVerdict(check, count, `in ${check.file}, the matches of ${sayCounted(check)}`, truncated);
  if (verdict.passed || !verdict.decided) return verdict;
  const detail = `wanted ${explainCount(check)} ${sayCounted(check)} at ${check.pointer} in ${check.file}, found ${count}`;
  return { ...failed(why()), detail };
}

/** The members between the anchors, or why the anchors name no stretch. */
function between(members: Json[], { after, before }: MemberCount, inTree: boolean): Json[] | string {
  let stretch = members;
  if (after !== undefined) {
    const anchors = members.flatMap((member, index) => (isMatch(member, after, inTree) ? [index] : []));
    if (anchors.length !== 1)
      return `${sayBriefly(after)} is ${anchors.length === 0 ? 'not there' : `there ${anchors.length} times`}`;
    stretch = members.slice(anchors[0]! + 1);
  }
  if (before === undefined) return stretch;
  const end = stretch.findIndex((member) => isMatch(member, before, inTree));
  return end < 0
    ? `${sayBriefly(before)} ${after === undefined ? 'is not there' : 'does not follow'}`
    : stretch.slice(0, end);
}

/** What is there in place of what was wanted. `lostAnchor` says why no place could be told. */
function whyNot(
  check: MemberCount,
  all: Json[],
  inTree: boolean,
  count: number,
  stretch: Json[],
  lostAnchor?: string,
): string {
  const { matching, equals, at_least: least = equals ?? 0, at_most: most = equals } = check;
  const [what, place] = [matching === undefined ? 'member' : sayBriefly(matching), sayPlacing(check, sayBriefly)];
  const there = place && ` ${place}`;
  const index = matching === undefined ? -1 : all.findIndex((member) => isMatch(member, matching, inTree));
  if (matching !== undefined && index < 0 && least > 0)
    return sayMissing(all, matching, inTree, there, there ? stretch : []);
  if (lostAnchor) return `${what} should ${most === 0 ? 'not ' : ''}be${there}, but ${lostAnchor}`;
  if (count === 0 && index >= 0) return `${what} should be${there}, but ${sayMisplaced(all, index)}`;
  if (most === 0) return `${what}${there} should be gone, but is still there`;
  return `wanted ${explainCount(check)} ${what}${there}, found ${count}`;
}

function sayCounted(check: MemberCount): string {
  const { matching } = check;
  return [matching === undefined ? 'member(s)' : sayMatching(matching), sayPlacing(check, sayMatching)]
    .filter(Boolean)
    .join(', ');
}

function sayPlacing({ after, before, position }: MemberCount, say: (matching: Matching) => string): string {
  const place = [after && `after ${say(after)}`, before && `before ${say(before)}`].filter(Boolean).join(' and ');
  return [position && `as number ${position}`, place].filter(Boolean).join(', ');
}
