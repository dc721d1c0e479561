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
import { nearestMiss, sayMatching } from '../../src/toolkit/meaning/members/wording.js';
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
    if (verdict || !reading) return verdict ?? judge(check, 0, false, '; the file does not exist');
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
      return unresolvedVerdict(`${wanted} in ${check.file}`, {
        status: found.partial ? 'undecided' : 'failed',
        reason: members,
      });
    }
    const { matching, position } = check;
    const counted = position === undefined ? members : members.slice(position - 1, position);
    const count =
      matching === undefined ? counted.length : counted.filter((member) => isMatch(member, matching, inTree)).length;
    return judge(check, count, found.partial, count === 0 && matching !== undefined ? hint(all, matching, inTree) : '');
  },
};

function judge(check: MemberCount, count: number, truncated: boolean, why: string): Verdict {
  const verdict = countVerdict(check, count, `in ${check.file}, the matches of ${sayCounted(check)}`, truncated);
  if (verdict.passed || !verdict.decided) return verdict;
  return failed(`wanted ${explainCount(check)} ${sayCounted(check)} in ${check.file}, found ${count}${why}`);
}

/** The members between the anchors, or why the anchors name no stretch. */
function between(members: Json[], { after, before }: MemberCount, inTree: boolean): Json[] | string {
  let stretch = members;
  if (after !== undefined) {
    const anchors = members.flatMap((member, index) => (isMatch(member, after, inTree) ? [index] : []));
    if (anchors.length !== 1) return `${anchors.length} members are ${sayMatching(after)}, which must name one`;
    stretch = members.slice(anchors[0]! + 1);
  }
  if (before === undefined) return stretch;
  const end = stretch.findIndex((member) => isMatch(member, before, inTree));
  return end < 0 ? `no member there is ${sayMatching(before)}` : stretch.slice(0, end);
}

function hint(members: Json[], matching: Matching, inTree: boolean): string {
  if (members.some((member) => isMatch(member, matching, inTree))) return '; there is one, but in another place';
  const miss = inTree && typeof matching !== 'string' && nearestMiss(members, matching);
  return miss ? `; the nearest ${miss}` : '';
}

function sayCounted({ matching, after, before, position }: MemberCount): string {
  const place = [after && `after ${sayMatching(after)}`, before && `before ${sayMatching(before)}`]
    .filter(Boolean)
    .join(' and ');
  return [matching === undefined ? 'member(s)' : sayMatching(matching), position && `as number ${position}`, place]
    .filter(Boolean)
    .join(', ');
}
