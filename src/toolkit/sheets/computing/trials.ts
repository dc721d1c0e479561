// Changes to a formula's inputs that tell it from one which agrees with it only by chance. No cell is ever emptied.
import { remembered } from '../../remembering.js';
import { parseDecimal } from '../../text/numbers.js';
import { formulaTokens } from '../formula.js';
import { storedValue, type Value } from '../values.js';
import type { Cell, Worksheet } from '../workbook.js';
import type { Changes } from './calculation.js';

const MOST_LITERALS = 6;
const MOST_COLUMNS_ALONE = 6;
const DAYS_APART = 400;
const MINUTES_A_DAY = 1440;

/** The inputs of one column that are of one type, from the top down. */
interface Series<Item> {
  cells: Cell[];
  values: Item[];
}

type Numbers = Series<number> & { step: number; isDate: boolean; isTime: boolean; isAscending: boolean };
type Random = () => number;

/** The numbers and the texts that formulas spell out. */
export function literalsIn(formulas: Iterable<string>): (number | string)[] {
  const tokens = [...formulas].flatMap(formulaTokens);
  const literals = tokens.flatMap((token) => {
    if (!token.startsWith('"')) return parseDecimal(token) ?? [];
    const text = token.slice(1, -1).replaceAll('""', '"');
    return parseDecimal(text.replace(/^[<>=]+/, '')) ?? text;
  });
  return [...new Set(literals)];
}

/** The same trials for the same inputs, the most telling first. */
export function trialsFor(inputs: ReadonlyMap<Cell, Worksheet>, literals: (number | string)[]): Changes[] {
  const random = seeded();
  const numbers = seriesOf(inputs, (value) => typeof value === 'number').map(described);
  const texts = seriesOf(inputs, (value) => typeof value === 'string');
  const limits = literals.filter((literal) => typeof literal === 'number').slice(0, MOST_LITERALS);
  const changed = (columns: Numbers[], change: (value: number, column: Numbers) => number): [Cell, Value][] =>
    columns.flatMap((column) => {
      const values = column.values.map((value) => change(value, column));
      // A lookup table's steps stay in order.
      if (column.isAscending) values.sort((a, b) => a - b);
      return column.cells.map((cell, index): [Cell, Value] => [cell, values[index]!]);
    });
  const scaled = (spread: number, columns = numbers): [Cell, Value][] =>
    changed(columns, (value, column) => moved(value, column, spread, random));
  const mixed = (round: number): [Cell, Value][] => texts.flatMap((column) => dealt(column, round, literals, random));
  const loose = numbers.filter(({ isAscending, isTime, cells }) => !isTime && (!isAscending || cells.length > 12));
  const near = (limit: number, { step }: Numbers): number => limit + step * (Math.floor(random() * 3) - 1);
  const trials = [
    scaled(2),
    [...scaled(2), ...mixed(0)],
    ...limits.flatMap((limit) => [
      changed(loose, (_, column) => near(limit, column)),
      // So that a sum of several columns meets the limit too.
      changed(loose, (_, column) => (column === loose[0] ? near(limit, column) : 0)),
    ]),
    ...[-1, 0, 1].flatMap((side) =>
      loose.some(({ cells }) => cells.length < 8)
        ? limits.map((limit) => changed(loose, (_, { step }) => limit + side * step))
        : [],
    ),
    changed(loose, (_, column) => near(numbers[0]!.values[0]!, column)),
    scaled(30),
    ...(numbers.length > 1 ? numbers.slice(0, MOST_COLUMNS_ALONE).map((column) => scaled(3, [column])) : []),
    ...[1, 2, 3].map((round) => [...mixed(round), ...(round === 1 ? [] : scaled(4))]),
    ...[0, -1].flatMap((end) => [100, 0.01].map((factor) => loose.flatMap((column) => extreme(column, end, factor)))),
  ];
  return trials.filter((trial) => trial.length > 0).map((trial) => new Map(trial));
}

function seriesOf<Item extends Value>(
  inputs: ReadonlyMap<Cell, Worksheet>,
  isWanted: (value: Value) => value is Item,
): Series<Item>[] {
  const columns = new Map<string, Series<Item>>();
  for (const [cell, sheet] of [...inputs].sort(([a], [b]) => a.column - b.column || a.row - b.row)) {
    const value = storedValue(cell.attributes);
    const isHeading = typeof value === 'string' && (cell.row === 0 || !sheet.at({ ...cell, row: cell.row - 1 }));
    if (!isWanted(value) || isHeading) continue;
    const series = remembered(columns, `${cell.column} ${sheet.name}`, () => ({ cells: [], values: [] }));
    series.cells.push(cell);
    series.values.push(value);
  }
  return [...columns.values()];
}

function described(series: Series<number>): Numbers {
  const { cells, values } = series;
  return {
    ...series,
    step: values.every(Number.isInteger) ? 1 : values.every((value) => Math.abs(value) < 1) ? 0.001 : 0.01,
    isDate: cells.some(({ attributes }) => attributes.type === 'date'),
    isTime: cells.every(({ attributes }) => attributes.type === 'time') && values.every((value) => value < 1),
    isAscending: values.length > 2 && values.every((value, index) => index === 0 || values[index - 1]! < value),
  };
}

/** Up to `spread` times larger or smaller. Whole numbers stay whole, and no sign changes. */
function moved(value: number, { step, isDate, isTime, isAscending }: Numbers, spread: number, random: Random): number {
  if (isTime) return Math.floor(random() * MINUTES_A_DAY) / MINUTES_A_DAY;
  if (isDate) return value + Math.round((random() * 2 - 1) * DAYS_APART);
  if (value === 0 && isAscending) return 0;
  const size = (Math.abs(value) || 10 * step) * spread ** (random() * 2 - 1);
  return (Math.sign(value) || 1) * step * Math.ceil(size / step + random());
}

/** A range that stops a row short misses the largest or the smallest value only when that stands at its end. */
function extreme({ cells, values, step, isDate }: Numbers, end: number, factor: number): [Cell, Value][] {
  const edge = values.reduce((a, b) => (factor > 1 ? Math.max(a, b) : Math.min(a, b)));
  const value = isDate ? edge + Math.sign(factor - 1) * DAYS_APART : step * Math.floor((edge * factor) / step);
  return [[cells.at(end)!, value]];
}

/** The texts in another order. Where they repeat, both ends get one of them, and first those that a formula seeks. */
function dealt({ cells, values }: Series<string>, round: number, sought: Value[], random: Random): [Cell, Value][] {
  const kinds = [...new Set(values)].sort((a, b) => Number(sought.includes(b)) - Number(sought.includes(a)));
  const isSortedList = kinds.length === values.length && values.every((one, at) => at === 0 || values[at - 1]! < one);
  if (isSortedList) return [];
  const order = values.map((value) => [random(), value] as const).sort(([a], [b]) => a - b);
  return cells.map((cell, index) => {
    const isEnd = kinds.length < values.length && (index === 0 || index === cells.length - 1);
    return [cell, isEnd ? kinds[round % kinds.length]! : order[index]![1]];
  });
}

/** Lehmer's generator. */
function seeded(): Random {
  let state = 20_240_229;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** At most `most` of the items, evenly apart, with the first and the last. */
export function spread<Item>(items: readonly Item[], most: number): Item[] {
  if (items.length <= most) return [...items];
  return Array.from({ length: most }, (_, index) => items[Math.round((index * (items.length - 1)) / (most - 1))]!);
}
