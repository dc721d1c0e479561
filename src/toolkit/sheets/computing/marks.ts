import type { Value } from '../values.js';

/** The two results of a formula that marks some rows: such as `Yes` for those, and `No` for the rest. */
export type Marks = [on: string, off: string];

/**
 * Whether a result says the same as the right one in other words. Words alone can't tell a mark from its opposite, so
 * one of the solver's two must be nothing, or one of the `marks`. Each may keep only one spelling.
 */
export function markJudge([on, off]: Marks): (found: Value, right: Value) => boolean {
  const spellings = new Map<Value, Value>();
  const isNothing = (value: Value | undefined): boolean =>
    value === '' || value === null || value === false || value === 0;
  const isWord = (value: Value | undefined, word: string): boolean =>
    typeof value === 'string' && value.toLowerCase() === word.toLowerCase();
  return (found, right) => {
    if (right !== on && right !== off) return false;
    if (!spellings.has(right)) spellings.set(right, found);
    const [yes, no] = [spellings.get(on), spellings.get(off)];
    const isError = typeof found === 'object' && found !== null;
    if (spellings.get(right) !== found || isError || yes === no || isNothing(yes) || isWord(yes, off) || isWord(no, on))
      return false;
    return spellings.size < 2 || isNothing(no) || isWord(no, off) || isWord(yes, on);
  };
}
