// In plate.FCStd only Document.xml has another hash, so only its two views are compared.
import type { DiffContext, DiffRule, Entry, Json, Step, ValueChange } from '../../../src/kernel/index.js';
import { extendPointer, formatSelector, isSelectorValue } from '../../../src/toolkit/tree/pointers/index.js';
import { Change } from './shared/change.js';

export const entriesDiff: DiffRule<'entries'> = {
  name: 'entries',
  shape: 'entries',
  compare(seed, end, context) {
    const [before, after] = [byName(seed?.entries), byName(end?.entries)];
    const changes = [...new Set([...after.keys(), ...before.keys()])].flatMap((name) => {
      const [was, is] = [before.get(name), after.get(name)];
      if (was?.sha256 === is?.sha256 && was?.size === is?.size) return [];
      const step = entryStep(context, name, () => (is ? end : seed)!.entries.indexOf((is ?? was)!));
      return compareEntry(context, step, name, was, is);
    });
    return { kind: 'values', changes };
  },
};

/** A folder's own entry holds nothing. */
function byName(entries: readonly Entry[] = []): Map<string, Entry> {
  return new Map(entries.filter(({ name }) => !name.endsWith('/')).map((entry) => [entry.name, entry]));
}

function entryStep({ pointer }: DiffContext, name: string, position: () => number): Step {
  const byPosition = !isSelectorValue(name);
  const segment = byPosition ? position() : formatSelector([{ on: 'field', key: 'name', value: name }]);
  return { pointer: extendPointer(pointer, 'entries', segment), namedBy: byPosition ? undefined : [], byPosition };
}

function compareEntry(context: DiffContext, step: Step, entry: string, was?: Entry, is?: Entry): ValueChange[] {
  const inside = (): ValueChange[] | undefined => {
    if (!is?.shape || step.byPosition || (was && was.shape !== is.shape)) return undefined;
    const difference = context.compareEntry(is.shape, was?.view, is.view, { pointer: `${step.pointer}/view`, entry });
    return difference && 'changes' in difference ? difference.changes : undefined;
  };
  if (was && is) {
    const hashes = { below: ['sha256'], before: was.sha256, after: is.sha256 };
    return inside() ?? [new Change({ entry }, { target: 'entry', step, ...hashes })];
  }
  const change = new Change({ entry }, { target: 'entry', step, before: summaryOf(was), after: summaryOf(is) });
  if (is) change.members = () => inside() ?? [];
  return [change];
}

function summaryOf(entry: Entry | undefined): Json | undefined {
  return entry && { name: entry.name, size: entry.size, format: entry.format };
}
