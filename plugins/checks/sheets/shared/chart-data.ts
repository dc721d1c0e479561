import { areaName, holdsCell, overlap } from '../../../../src/toolkit/sheets/addresses.js';
import type { Steps } from '../../../../src/toolkit/sheets/computing/budget.js';
import { Calculation } from '../../../../src/toolkit/sheets/computing/calculation.js';
import { isReference, resolvedTerms } from '../../../../src/toolkit/sheets/references.js';
import { sameValue, storedValue, type Attributes, type Value } from '../../../../src/toolkit/sheets/values.js';
import type { Workbook, Worksheet } from '../../../../src/toolkit/sheets/workbook.js';
import type { Scene } from './sheet-kind.js';

interface Plotted {
  values: string;
  categories?: string;
  of_summary?: boolean;
}

interface Data {
  cells: string;
  values: Value[];
}

/** How a chart's series and categories are not those wanted. The same values will do in other cells. */
export function otherData(chart: Attributes, wanted: Plotted, scene: Scene, steps: Steps): string[] {
  const { book, sheet, shownBook, shown } = scene;
  const { values = '', categories = '' } = chart;
  // Only a task with a summary is sure to carry the engine.
  const computing = wanted.of_summary ? steps : undefined;
  let ours = [values, categories].map((ranges) => dataIn(ranges, book, sheet, computing));
  const theirs = [wanted.values, wanted.categories ?? ''].map((ranges) => dataIn(ranges, shownBook, shown, computing));
  const isSame = (index: number): boolean => sameData(ours[index]!, theirs[index]!, !wanted.of_summary);
  if (wanted.of_summary) ours = inOrderOf(theirs[1]![0]?.values ?? [], ours);
  // The words of a summary's labels are for its own check to judge.
  const isLabelled = wanted.of_summary && isSame(0) && isWorded(ours[1]!, theirs[1]!);
  const isLiteral = (found: string, given: string): boolean => found === given && !wanted.of_summary;
  return [
    !isLiteral(values, wanted.values) && !isSame(0) && `is of ${values || 'no cells'}`,
    wanted.categories !== undefined &&
      !isLiteral(categories, wanted.categories) &&
      !isSame(1) &&
      !isLabelled &&
      `is by ${categories || 'no cells'}`,
  ].filter((fault) => typeof fault === 'string');
}

function dataIn(ranges: string, book: Workbook, from: Worksheet, steps?: Steps): Data[] {
  let calculation: Calculation | undefined;
  return resolvedTerms(ranges, book, from)
    .filter(isReference)
    .map(({ sheet: name = from.name, area }) => {
      const sheet = book.sheetCalled(name);
      const used = overlap(area, sheet?.used ?? area);
      const values = (sheet?.cells ?? [])
        .filter(({ row, column }) => holdsCell(area, row, column))
        .map((cell) =>
          steps && cell.attributes.formula && cell.attributes.result === undefined
            ? (calculation ??= new Calculation(book, steps)).valueAt(sheet!, cell)
            : storedValue(cell.attributes),
        );
      return { cells: `${name}!${used && areaName(used)}`, values };
    });
}

function inOrderOf(categories: Value[], [series = [], labels = []]: Data[][]): Data[][] {
  const own = labels[0]?.values ?? [];
  // A category that repeats takes its points one after the other.
  const last = new Map<Value, number>();
  const order = categories.map((category) => {
    const index = own.indexOf(category, (last.get(category) ?? -1) + 1);
    last.set(category, index);
    return index;
  });
  if (own.length !== categories.length || order.includes(-1)) return [series, labels];
  const ordered = ({ cells, values }: Data): Data => ({
    cells,
    values: values.length === order.length ? order.map((index) => values[index]!) : values,
  });
  return [series.map(ordered), labels.map(ordered)];
}

function isWorded([ours]: Data[], [theirs]: Data[]): boolean {
  const start = (value: Value): string => (typeof value === 'string' ? value.slice(0, 3).toLowerCase() : '');
  return (
    ours?.values.length === theirs?.values.length &&
    !!ours?.values.every((one, at) => start(one) && start(one) === start(theirs!.values[at]!))
  );
}

function sameData(found: Data[], wanted: Data[], byCells: boolean): boolean {
  const left = [...found];
  const isAlike = ({ values }: Data, other: Value[]): boolean =>
    values.some((value) => value !== null) &&
    values.length === other.length &&
    values.every((value, index) => sameValue(value, other[index]!));
  const take = ({ cells, values }: Data): boolean => {
    const index = left.findIndex((one) => (byCells && one.cells === cells) || isAlike(one, values));
    return index >= 0 && left.splice(index, 1).length > 0;
  };
  return wanted.length > 0 && found.length === wanted.length && wanted.every(take);
}
