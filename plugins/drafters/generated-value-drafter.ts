// Ticking a task writes done="2026-03-04T10:15:00", a time that no solver can match.
import type { Drafter, TreeDifference } from '../../src/kernel/index.js';
import { draftingOf, type Drafting } from '../../src/toolkit/drafting/drafting.js';
import { holdsValue } from '../../src/toolkit/drafting/evidence.js';
import { isMachineMade, labelledLine } from '../../src/toolkit/inferring/machine-made.js';
import { isEpochTime, isUuid } from '../../src/toolkit/meaning/noise/index.js';
import { dayOf } from '../../src/toolkit/text/days.js';
import { isRefusedValue } from '../../src/toolkit/text/refused-values.js';
import { namesStamp } from '../../src/toolkit/tree/naming/vocabulary.js';
import { TEXT } from '../../src/toolkit/tree/places.js';

const LONGEST_STAMP = 40;

export const generatedValueDrafter: Drafter = {
  name: 'generated-value',
  setAside: (edit) =>
    edit.differences.flatMap((difference) => {
      const reason = whyGenerated(difference, draftingOf(edit));
      return reason ? { difference, reason } : [];
    }),
};

/** Beside another change, the line `ModificationTime: 1767000000` took a later time. */
function isRestamped(was: string, is: string, { prompt, differences }: Drafting): boolean {
  const [before, after] = [labelledLine(was), labelledLine(is)];
  if (!before || !after || before.label !== after.label || !prompt.isGiven || differences.length < 2) return false;
  return (
    namesStamp(after.label) &&
    [before, after].every(({ value }) => isMachineMade(value)) &&
    !prompt.holds(after.value) &&
    !prompt.statedDate(after.value) &&
    !prompt.holds(after.label)
  );
}

function whyGenerated(difference: TreeDifference, drafting: Drafting): string | undefined {
  const { prompt, inferred, meaning, evidence, fromNothing } = drafting;
  if (difference.kind !== 'value') return undefined;
  const { after, field, was, is = '' } = difference;
  if (evidence.refersToFreeName(after, field, is)) return 'it refers to a new member whose name is free';
  if (
    is !== '' &&
    drafting.file
      .split('/')
      .at(-1)
      ?.replace(/\.[^.]*$/, '') === is.replace(/\.[^.]*$/, '') &&
    inferred
  )
    return 'it follows the name of the file';
  if (fromNothing) return evidence.whyFree(after, field, is);
  if (is.length <= LONGEST_STAMP && isRefusedValue(is, prompt) && !prompt.statedDate(is))
    return 'it is a time that the prompt does not state';
  if (field === TEXT && isRestamped(was ?? '', is, drafting)) return 'it is a stamp that the prompt does not state';
  const rule = meaning.fieldRule('open', after, field);
  if (rule?.generated && is !== '' && !prompt.statesText(is) && !prompt.asksFor(field))
    return rule.reason ?? 'the application chooses it';
  if (!inferred || prompt.statesText(is)) return undefined;
  if ((isUuid(is) || isEpochTime(is)) && !holdsValue(drafting.seed.element, is)) return 'it is a UUID or an epoch time';
  if (!was && !is) return 'an empty value and none are the same';
  return prompt.isGiven && dayOf(is) ? 'it is a date that the prompt does not state' : undefined;
}
