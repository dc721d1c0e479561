import assert from 'node:assert/strict';
import type { Check, CheckKind, Documents, Grading, Zod } from '../../kernel/index.js';
import { lazyLibrary } from '../libraries.js';

const zod = lazyLibrary<Zod>('zod');

export type TestFiles = Record<string, Buffer | string>;

export interface CheckKindCase {
  /** The check, without its `kind`. */
  check: { file: string; [field: string]: unknown };
  files?: TestFiles;
  seed?: TestFiles;
  demonstration?: TestFiles;
  /** Part of the verdict's reason, or of the refusal. */
  says?: string;
}

/** Each table holds its cases by title. A kind must show that it can pass and that it can fail. */
export interface CheckKindTables {
  /** Reads a case's files. */
  open(files: TestFiles): Documents | Promise<Documents>;
  /** Where the kind holds other checks: their kinds. */
  nestedKinds?: readonly CheckKind[];
  passes: Record<string, CheckKindCase>;
  fails: Record<string, CheckKindCase>;
  undecided?: Record<string, CheckKindCase>;
  /** Checks that `fields` or `problem` must turn away. */
  refused?: Record<string, CheckKindCase>;
}

type Outcome = 'passes' | 'fails' | 'undecided' | 'refused';

/** Makes a test of each case, with the `it` or `test` of any test runner. */
export function testCheckKind(
  kind: CheckKind,
  tables: CheckKindTables,
  test: (title: string, run: () => Promise<void>) => unknown,
): void {
  for (const needed of ['passes', 'fails'] as const)
    assert.ok(Object.keys(tables[needed]).length > 0, `${kind.name} needs a case under "${needed}"`);
  for (const expected of ['passes', 'fails', 'undecided', 'refused'] as const) {
    for (const [title, one] of Object.entries(tables[expected] ?? {})) {
      test(`${kind.name} ${expected}: ${title}`, async () => {
        const [outcome, reason] = await run(kind, tables, one);
        assert.equal(outcome, expected, `expected "${expected}", but got "${outcome}": ${reason}`);
        assert.ok(
          reason !== '' && reason.includes(one.says ?? ''),
          `expected "${one.says ?? 'a reason'}" in: ${reason}`,
        );
      });
    }
  }
}

async function run(kind: CheckKind, tables: CheckKindTables, one: CheckKindCase): Promise<[Outcome, string]> {
  const check: Check = { ...one.check, kind: kind.name };
  const refusal = refusalOf(kind, check);
  if (refusal !== undefined) return ['refused', refusal];
  const kindOf = (named: Check): CheckKind =>
    [kind, ...(tables.nestedKinds ?? [])].find(({ name }) => name === named.kind) ??
    assert.fail(`add ${named.kind} to nestedKinds`);
  const explain = (explained: Check): string => kindOf(explained).explain(explained, explain);
  assert.doesNotMatch(explain(check), /^$|undefined|\[object Object\]/, 'explain must say what the check asks for');
  const grading: Grading = {
    attempt: await tables.open(one.files ?? {}),
    seed: await tables.open(one.seed ?? {}),
    demonstration: await tables.open(one.demonstration ?? {}),
    evaluate: (evaluated) => kindOf(evaluated).evaluate(evaluated, grading),
  };
  const { passed, decided, reason } = await grading.evaluate(check);
  assert.ok(decided || !passed, 'a check that could not be decided must not pass');
  return [passed ? 'passes' : decided ? 'fails' : 'undecided', reason];
}

function refusalOf(kind: CheckKind, check: Check): string | undefined {
  const z = zod();
  const { id, kind: name, file, view, guard, ...own } = check;
  const { error } = z.strictObject(kind.fields(z, z.unknown())).safeParse(own);
  return error ? z.prettifyError(error) : kind.problem?.(check);
}
