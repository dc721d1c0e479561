import { holdsArea, type Area } from './addresses.js';

/** Says whether one of `areas` holds an area. Highlighted rows may be thousands of areas, so it does not try each. */
export function heldByAny(areas: readonly Area[]): (inner: Area) => boolean {
  const sorted = [...areas].sort((a, b) => a.top - b.top);
  let lowest = -1;
  const reaches = sorted.map(({ bottom }) => (lowest = Math.max(lowest, bottom)));
  return (inner) => {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (reaches[middle]! < inner.bottom) low = middle + 1;
      else high = middle;
    }
    for (let index = low; (sorted[index]?.top ?? Infinity) <= inner.top; index++)
      if (holdsArea(sorted[index]!, inner)) return true;
    return false;
  };
}
