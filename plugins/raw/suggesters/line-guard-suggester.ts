// "[ ] Book ferry" is added to a list, so the other "[ ]" items beside it are guarded.
import type { Suggester } from '../../../src/kernel/index.js';
import { looksLikeTime } from '../../../src/toolkit/meaning/noise/index.js';
import { isBlank } from '../../../src/toolkit/tree/running-text.js';

const MOST_LINES = 4;
/** How far from the new line its neighbours are looked for, in each direction. */
const REACH = 50;
const MARKER = /^\s*(?:(?:[-*+•]\s+)?\[.\]|[-*+•]|[0-9]+[.)])\s/;

export const lineGuardSuggester: Suggester = {
  name: 'line-guard',
  guards: true,
  *suggest({ path, before, after, difference }, context) {
    if (difference?.kind !== 'lines' || before?.shape !== 'lines' || after?.shape !== 'lines') return;
    const { lines } = after.view;
    const first = difference.added.find((line) => !isBlank(line));
    const start =
      first === undefined ? lines.findIndex((line, n) => line !== before.view.lines[n]) : lines.indexOf(first);
    const position = start < 0 ? lines.length : start;
    const added = new Set(difference.added);
    const isKept = (line: string): boolean =>
      !added.has(line) && /\p{L}{2}/u.test(line) && !looksLikeTime(line) && context.accepts(line);
    const marker = markerOf(first ?? '');
    const items = marker === undefined ? [] : nearestFirst(lines, position, (line) => markerOf(line) !== undefined);
    const sameMarker = items.filter((line) => markerOf(line) === marker && isKept(line));
    const guarded = sameMarker.length > 0 ? sameMarker : nearestFirst(lines, position, () => true).filter(isKept);
    const chosen = [...new Set(guarded)].slice(0, MOST_LINES).sort((a, b) => lines.indexOf(a) - lines.indexOf(b));
    if (chosen.length > 0) yield { check: { kind: 'lines_present', file: path, lines: chosen } };
  },
};

/** Every number is the same marker. */
function markerOf(line: string): string | undefined {
  return MARKER.exec(line)?.[0]
    .trim()
    .replace(/^[0-9]+/, '1');
}

/** The lines around a position, in each direction for as long as they belong. */
function nearestFirst(lines: readonly string[], position: number, belongs: (line: string) => boolean): string[] {
  const [above = [], below = []] = [
    lines.slice(Math.max(0, position - REACH), position).reverse(),
    lines.slice(position, position + REACH),
  ].map((side) => side.slice(0, side.every(belongs) ? side.length : side.findIndex((line) => !belongs(line))));
  return Array.from({ length: REACH }, (_, n) => [below[n], above[n]])
    .flat()
    .filter((line) => line !== undefined);
}
