import assert from 'node:assert/strict';

/** The `it` or `test` of any test runner. */
export type TestFunction = (title: string, run: () => Promise<void>) => unknown;

/** Cases by title. */
export type Table<Case> = Record<string, Case>;

/** Makes a test of each case. A table may not be empty, so every rule shows what it does and what it leaves alone. */
export function testTable<Case>(
  test: TestFunction,
  heading: string,
  table: Table<Case>,
  run: (one: Case) => void | Promise<void>,
): void {
  assert.ok(Object.keys(table).length > 0, `"${heading}" needs at least one case`);
  for (const [title, one] of Object.entries(table)) test(`${heading}: ${title}`, async () => run(one));
}

/** Views share their parts, so a rule that changes one must fail its test. */
export function frozen<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const member of Object.values(value)) frozen(member);
  return Object.freeze(value);
}
