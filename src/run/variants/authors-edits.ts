// Carries what an author did to the original's draft over to a variant's draft.
import { isDeepStrictEqual } from 'node:util';
import type { Check, Outcome, Task } from '../../kernel/index.js';
import { isObject } from '../../storage/shapes.js';
import { substituted, type Swap } from './substitution.js';

/** They say where to look or how to count, so a value that happens to stand in one is a coincidence. */
const NEVER_A_VALUE = ['id', 'kind', 'file', 'view', 'from'];

export interface Drafts {
  /** The unedited checks and guards. */
  original: Check[];
  variant: Check[];
}

/**
 * The author's task with each drafted check exchanged for the variant's, and the new values put into the rest. A check
 * that was deleted stays deleted. `passes` tries a check on the variant's saved files.
 */
export async function withAuthorsEdits(
  task: Task,
  drafts: Drafts,
  swaps: Swap[],
  passes: (check: Check) => Promise<boolean>,
): Promise<Outcome<Task>> {
  const twins = twinsOf(drafts);
  const draftOf = (check: Check): Check | undefined =>
    drafts.original.find((one) => isDeepStrictEqual({ ...one, id: '' }, { ...check, id: '' })) ??
    drafts.original.find((one) => one.id === check.id && one.kind === check.kind);
  const carried = (checks: Check[]): Check[] =>
    checks.map((check) => {
      const drafted = draftOf(check);
      const twin = drafted && twins.get(drafted);
      return (twin ? merged(drafted, check, twin, swaps) : withValues(check, swaps)) as Check;
    });
  const parts = task.parts?.map((part) => ({ ...part, checks: carried(part.checks) }));
  const fresh = drafts.variant.filter((check) => ![...twins.values()].includes(check));
  const checks = carried(task.checks);
  const failing: string[] = [];
  for (const check of [...checks, ...(parts ?? []).flatMap((part) => part.checks)])
    if (!(await passes(check))) failing.push(check.id ?? check.kind);
  if (failing.length === 0)
    return {
      result: { ...task, checks: withDistinctIds([...checks, ...fresh]), ...(parts && { parts }) },
      limitations: [],
    };

  // What the author wrote may have stood in for a check that was deleted, so the whole draft comes back.
  const { parts: _, ...whole } = task;
  const own = checks.filter(
    (check, index) => !draftOf(task.checks[index] as Check) && !failing.includes(check.id ?? check.kind),
  );
  return {
    result: { ...whole, checks: withDistinctIds([...drafts.variant, ...own]) },
    limitations: [
      `Your edits to ${failing.join(', ')} don't hold for its values, so it has its whole draft${parts ? ' and no parts' : ''} instead.`,
    ],
  };
}

/** Two drafts of edits to the same places list their checks in the same order. */
function twinsOf({ original, variant }: Drafts): Map<Check, Check> {
  const left = [...variant];
  const twins = new Map<Check, Check>();
  for (const check of original) {
    const index = left.findIndex(
      ({ kind, file, guard }) => kind === check.kind && file === check.file && guard === check.guard,
    );
    if (index >= 0) twins.set(check, left.splice(index, 1)[0] as Check);
  }
  return twins;
}

/** What the author left alone comes from the variant's draft. */
function merged(drafted: unknown, edited: unknown, twin: unknown, swaps: Swap[]): unknown {
  if (isDeepStrictEqual(drafted, edited)) return twin;
  if (!isObject(drafted) || !isObject(edited) || !isObject(twin)) return withValues(edited, swaps);
  const fields = [...new Set([...Object.keys(edited), ...Object.keys(twin)])].map((key) => {
    const isKept = NEVER_A_VALUE.includes(key) && edited[key] !== drafted[key];
    return [key, isKept ? edited[key] : merged(drafted[key], edited[key], twin[key], swaps)] as const;
  });
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

function withValues(value: unknown, swaps: Swap[], key = ''): unknown {
  if (Array.isArray(value)) return value.map((one) => withValues(one, swaps, key));
  if (isObject(value))
    return Object.fromEntries(Object.entries(value).map(([name, one]) => [name, withValues(one, swaps, name)]));
  if (typeof value === 'number' && key === 'value') return Number(substituted(String(value), swaps));
  if (typeof value !== 'string' || NEVER_A_VALUE.includes(key)) return value;
  // In a pointer only a selector holds a value, and a bare number is a position.
  return key === 'pointer'
    ? value.replace(/\[.*?\]/g, (selector) => substituted(selector, swaps))
    : substituted(value, swaps);
}

function withDistinctIds(checks: Check[]): Check[] {
  return checks.map((check, index) =>
    check.id && checks.findIndex(({ id }) => id === check.id) < index
      ? { ...check, id: `${check.id}-${index + 1}` }
      : check,
  );
}
