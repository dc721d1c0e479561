// Timeout=30 becomes Timeout=45 under [Reader]: a change at /groups/Reader/Timeout.
import type { DiffRule, JsonObject, ValueChange } from '../../../src/kernel/index.js';
import { ownValue } from '../../../src/toolkit/tree/json-values.js';
import { Change } from './shared/change.js';
import { keysOf, keyStep, topStep } from './shared/key-step.js';

export const keysDiff: DiffRule<'groups'> = {
  name: 'keys',
  shape: 'groups',
  compare(seed, end, context) {
    const changes: ValueChange[] = [];
    const groups = topStep(`${context.pointer}/groups`);
    for (const group of keysOf(seed?.groups, end?.groups)) {
      const [was, is] = [seed, end].map((view) => ownValue(view?.groups, group) as JsonObject | undefined);
      const [step, keys] = [keyStep(groups, group), keysOf(was, is)];
      if (keys.size === 0 && !(was && is))
        changes.push(new Change(context, { target: 'value', step, before: was, after: is }));
      for (const key of keys) {
        const [before, after] = [ownValue(was, key), ownValue(is, key)];
        if (before !== after)
          changes.push(new Change(context, { target: 'value', step: keyStep(step, key), before, after }));
      }
    }
    return { kind: 'keys', changes };
  },
};
