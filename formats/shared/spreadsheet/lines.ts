import type { Element } from '../../../src/kernel/index.js';
import { element } from '../../../src/toolkit/tree/elements.js';
import { present } from '../office/attributes.js';
import { columnName, COLUMNS, ROWS } from '../../../src/toolkit/sheets/addresses.js';
import type { Budget } from './budget.js';
import { flag, measure } from './formatting.js';

/** Longer runs of equal rows or columns are one element, such as `<column address="L:XFD">`. */
const MOST_LISTED = 64;

export interface Line {
  /** In points, and only where a user set it. */
  size: number | undefined;
  hidden: boolean;
  /** How many outline groups it is in. */
  level: number;
}

/** A sheet's rows or its columns, as far as they have settings. */
export class Lines {
  /** Those that start a new printed page. */
  readonly breaks: number[] = [];
  private readonly runs: { first: number; last: number; size?: string; hidden: boolean; level: number }[] = [];

  constructor(private readonly tag: 'row' | 'column') {}

  add(first: number, count: number, { size: points, hidden, level }: Line): void {
    const last = Math.min(first + count, this.tag === 'row' ? ROWS : COLUMNS) - 1;
    if ((points === undefined && !hidden && level <= 0) || first < 0 || last < first) return;
    const [before, size] = [this.runs.at(-1), measure(points)];
    const continues = before?.last === first - 1 && before.size === size;
    if (continues && before.hidden === hidden && before.level === Math.max(0, level)) before.last = last;
    else this.runs.push({ first, last, size, hidden, level: Math.max(0, level) });
  }

  breakNames(): string {
    return this.breaks.map((index) => this.name(index)).join(' ');
  }

  elements(budget: Budget): Element[] {
    return this.runs.flatMap(({ first, last, size, hidden, level }) => {
      const settings = present({
        [this.tag === 'row' ? 'height' : 'width']: size,
        hidden: flag(hidden),
        level: level > 0 ? String(level) : undefined,
      });
      const line = (address: string): Element => element(this.tag, { address, ...settings });
      if (last - first >= MOST_LISTED) return [line(`${this.name(first)}:${this.name(last)}`)];
      budget.copies(last - first);
      return Array.from({ length: last - first + 1 }, (_, offset) => line(this.name(first + offset)));
    });
  }

  private name(index: number): string {
    return this.tag === 'row' ? String(index + 1) : columnName(index % COLUMNS);
  }
}
