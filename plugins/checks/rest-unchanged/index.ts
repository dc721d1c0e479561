import type { Check, CheckKind, Verdict } from '../../../src/kernel/index.js';
import { ALLOWANCES, type Exception } from '../../../src/toolkit/meaning/members/exception.js';
import { matchingField } from '../../../src/toolkit/meaning/members/matching.js';
import { matchingProblem } from '../../../src/toolkit/meaning/members/matching-problem.js';
import { rangeFields } from '../../../src/toolkit/meaning/members/range.js';
import { pointerProblem } from '../../../src/toolkit/tree/pointers/index.js';
import { passed } from '../../../src/toolkit/meaning/verdicts.js';
import { guardDocument } from './guard-document.js';
import { guardedFiles } from './guarded-files.js';

export interface RestUnchanged extends Check {
  /** The seed's document that `file` was made from, as by Save As. */
  from?: string;
  except?: Exception[];
  /** The fields that count even where an application could have filled them in. */
  exact?: string[];
}

/** Outside `except`, each value of the content view is the seed's or the demonstration's, and nothing is added or lost. */
export const restUnchanged: CheckKind<RestUnchanged> = {
  name: 'rest_unchanged',
  fields: (zod) => ({
    from: zod.string().optional(),
    exact: zod.array(zod.string()).optional(),
    except: zod
      .array(
        zod.strictObject({
          file: zod.string().optional(),
          pointer: zod.string().optional(),
          allow: zod.enum(ALLOWANCES).optional(),
          to: zod.array(zod.string().nullable()).min(1).optional(),
          matching: matchingField(zod).optional(),
          count: zod.number().int().positive().optional(),
          cells: zod.string().optional(),
          fields: zod.array(zod.string()).optional(),
          within: zod.strictObject(rangeFields(zod)).optional(),
          reason: zod.string().optional(),
        }),
      )
      .optional(),
  }),
  problem: ({ view, except = [] }) =>
    view === 'raw' ? 'it compares content views; leave out its view' : except.map(exceptionProblem).find(Boolean),
  baselineFiles: (check, baselines) => [...guardedFiles(check, baselines), ...(check.from ? [check.from] : [])],
  explain({ file, from, except = [] }) {
    if (except.length && except.every(({ pointer }) => pointer === undefined))
      return `the other documents in ${file} are as they were`;
    const exceptions = except.length
      ? `, but for ${except.length} listed exception${except.length > 1 ? 's' : ''}`
      : '';
    return `all else in ${file} is as it was${from ? ` in ${from}` : ''}${exceptions}`;
  },

  async evaluate(check, grading) {
    const verdicts: Verdict[] = [];
    for (const path of guardedFiles(check, grading, grading.attempt)) {
      const exceptions = (check.except ?? []).filter(({ file = check.file }) => file === path);
      const verdict = await guardDocument(
        { path, from: (path === check.file && check.from) || path, exceptions, exact: check.exact },
        grading,
      );
      if (verdict) verdicts.push(verdict);
    }
    const faults = verdicts.filter((verdict) => !verdict.passed);
    const losses = verdicts.map(({ reason }) => reason).join('. ');
    return (
      faults.find(({ decided }) => decided) ?? faults[0] ?? passed(losses || `all else in ${check.file} is as it was`)
    );
  },
};

function exceptionProblem(
  { file, pointer, allow, to, matching, count, cells, fields, within }: Exception,
  index: number,
): string | undefined {
  const name = `entry ${index + 1} of its except`;
  if (pointer === undefined) return file === undefined ? `${name} needs a pointer or a file` : undefined;
  if (to && (allow ?? 'change') !== 'change') return `${name} has to, which is only for a change`;
  if (within && (allow ?? 'change') !== 'change') return `${name} has a within, which needs "allow": "change"`;
  if (
    allow !== 'members' &&
    ((allow === 'restyling' ? undefined : fields) ?? (allow === 'move' ? undefined : cells)) !== undefined
  )
    return `${name} has cells or fields, which need "allow": "members"`;
  if (allow !== 'addition' && ((allow === 'members' ? undefined : matching) ?? count) !== undefined)
    return `${name} has matching or count, which need "allow": "addition"`;
  const problem = pointerProblem(pointer) ?? matchingProblem('matching', matching, true);
  return problem && `in ${name}, ${problem}`;
}
