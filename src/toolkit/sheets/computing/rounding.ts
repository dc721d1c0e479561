import { sameValue, type Value } from '../values.js';

const MOST_DECIMALS = 8;

/** Equal, or one is the other rounded to `decimals` places or more. */
export function sameButRounded(a: Value, b: Value, decimals: number | undefined): boolean {
  if (sameValue(a, b)) return true;
  if (decimals === undefined || typeof a !== 'number' || typeof b !== 'number') return false;
  for (let places = decimals; places <= MOST_DECIMALS; places++) {
    const [ours, theirs] = [a * 10 ** places, b * 10 ** places];
    const isRound = [ours, theirs].some((one) => sameValue(one, Math.round(one)));
    if (isRound && Math.abs(ours - theirs) <= 0.500001) return true;
  }
  return false;
}
