// What the `brings` rules find in an edit.
import type { Counterparts, Place, RuleOf, TreeDifference } from '../../kernel/index.js';
import { textWithRunsOf } from '../meaning/guarding/restyling.js';
import { isMatch } from '../meaning/members/matching.js';
import { matchesPattern } from '../meaning/rules/pattern.js';
import { remembered } from '../remembering.js';
import { wholeText } from '../tree/elements.js';
import { keyOf } from '../tree/places.js';
import type { RuledEdit } from './edit.js';

/** In a larger edit, what comes along is compared with the demonstration too. */
const MOST_DIFFERENCES = 300;

/** A rule that holds for one element of the edit, with the new members that set it off. */
export interface Bringing extends Counterparts {
  rule: RuleOf<'brings'>;
  members: Place[];
}

const found = new WeakMap<TreeDifference[], Bringing[]>();

export function bringingsOf(edit: RuledEdit): Bringing[] {
  const { differences, meaning, prompt } = edit;
  return remembered(found, differences, () => {
    const bringings = new Map<string, Bringing>();
    for (const one of prompt.isRead && differences.length <= MOST_DIFFERENCES ? differences : []) {
      const { before, after } = textWithRunsOf(one) ?? one;
      for (const rule of meaning.rulesAt('brings', after)) {
        const isCause =
          'member' in one
            ? matchesPattern(rule.when, one.member)
            : one.kind === 'value' && rule.when.includes(one.field);
        if (!isCause || rule.words?.some((word) => prompt.asksFor(word))) continue;
        const key = `${meaning.rules.indexOf(rule)} ${keyOf(after)}`;
        const { members } = remembered(bringings, key, (): Bringing => ({ rule, before, after, members: [] }));
        if (one.kind === 'added') members.push(one.member);
      }
    }
    return [...bringings.values()];
  });
}

/** Whether a member of the end only came along with a new one, as a blank line does with a table. */
export function isBroughtAlong(member: Place, edit: RuledEdit): boolean {
  const isNew = (): boolean =>
    edit.differences.some((one) => one.kind === 'added' && keyOf(one.member) === keyOf(member));
  return bringingsOf(edit).some(
    ({ rule: { beside }, after, members }) =>
      beside !== undefined &&
      member.parent !== undefined &&
      keyOf(after) === keyOf(member.parent) &&
      members.some(({ index }) => Math.abs(index - member.index) === 1) &&
      isMatch(member.element, beside, true) &&
      !edit.prompt.quotesExactly(wholeText(member.element)) &&
      isNew(),
  );
}
