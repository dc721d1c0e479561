// {"sensors": [{"id": "rain", "every": 60}]}: a new interval is a change at /sensors/[id=rain]/every.
import type {
  DiffContext,
  DiffRule,
  Element,
  Json,
  JsonObject,
  SelectorStrategy,
  Step,
  ValueChange,
} from '../../../src/kernel/index.js';
import { element } from '../../../src/toolkit/tree/elements.js';
import { isJsonObject, jsonEqual, ownValue } from '../../../src/toolkit/tree/json-values.js';
import { formatSelector, isExpressible } from '../../../src/toolkit/tree/pointers/index.js';
import { pairMembers } from './pairing/index.js';
import { Change } from './shared/change.js';
import { keysOf, keyStep, topStep } from './shared/key-step.js';
import { changedMembers } from './shared/member-step.js';

export const jsonDiff: DiffRule<'value'> = {
  name: 'json',
  shape: 'value',
  compare(before, after, context) {
    const walk = new JsonWalk(context);
    const step = topStep(context.pointer);
    // A file that came or went is listed by its members.
    walk.compare(
      step,
      before === undefined ? emptyLike(after) : before,
      after === undefined ? emptyLike(before) : after,
    );
    return { kind: 'values', changes: walk.changes };
  },
};

class JsonWalk {
  readonly changes: ValueChange[] = [];

  constructor(private readonly context: DiffContext) {}

  compare(step: Step, before: Json | undefined, after: Json | undefined, list?: ValueChange['list']): void {
    if (isJsonObject(before) && isJsonObject(after)) this.compareKeys(step, before, after, list);
    else if (Array.isArray(before) && Array.isArray(after)) this.compareMembers(step, before, after, list);
    else if (!jsonEqual(before, after)) this.add('value', step, before, after, list);
  }

  private compareKeys(step: Step, before: JsonObject, after: JsonObject, list: ValueChange['list']): void {
    for (const key of keysOf(before, after)) {
      const [was, is] = [ownValue(before, key), ownValue(after, key)];
      if (!jsonEqual(was, is)) this.compare(keyStep(step, key), was, is, list);
    }
  }

  private compareMembers(owner: Step, before: Json[], after: Json[], outer: ValueChange['list']): void {
    const pairs = pairMembers({
      before: before.map(standIn),
      after: after.map(standIn),
      values: { before, after },
      equal: (was, is) => jsonEqual(before[was], after[is]),
      strategies: this.context.strategies.map(withoutTag),
      byPosition: owner.byPosition,
      numberedIds: () => [],
    });
    const list = outer ?? { pointer: owner.pointer, after };
    for (const step of changedMembers({ owner, pairs, below: [], selector })) {
      if (step.isMove) this.add('order', step, before[step.to] ?? null, after[step.to], list);
      else this.compare(step, before[step.from], after[step.to], step.byPosition ? list : undefined);
    }
  }

  private add(target: 'value' | 'order', step: Step, before?: Json, after?: Json, list?: ValueChange['list']): void {
    const change = new Change(this.context, { target, step, before, after });
    change.list = list;
    const empty = emptyLike(after);
    if (target === 'value' && empty && !jsonEqual(empty, after)) {
      change.members = () => {
        const inside = new JsonWalk(this.context);
        inside.compare(step, empty, after, list);
        return inside.changes;
      };
    }
    this.changes.push(change);
  }
}

function emptyLike(value: Json | undefined): Json | undefined {
  if (Array.isArray(value)) return [];
  return isJsonObject(value) ? {} : undefined;
}

/** A member's string fields name it as attributes name an element. */
function standIn(member: Json): Element {
  const fields = Object.entries(isJsonObject(member) ? member : {}).filter(
    (field): field is [string, string] =>
      typeof field[1] === 'string' && isExpressible({ on: 'field', key: field[0], value: '' }),
  );
  return element('', Object.fromEntries(fields));
}

function withoutTag(strategy: SelectorStrategy): SelectorStrategy {
  return { ...strategy, propose: (fields) => [...strategy.propose(fields)].filter((keys) => keys.length > 0) };
}

function selector({ attributes }: Element, keys: readonly string[]): string {
  return formatSelector(keys.map((key) => ({ on: 'field', key, value: attributes[key] ?? '' })));
}
