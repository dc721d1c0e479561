// Beside its figures, a summary may have their labels, their totals, the cells that they are worked out in, and a title.
import { holdsCell, sizeOf } from '../../../../src/toolkit/sheets/addresses.js';
import { isReference, resolvedTerms } from '../../../../src/toolkit/sheets/references.js';
import { MOST_CAPTIONS } from '../../../../src/toolkit/sheets/relocation.js';
import { sameValue } from '../../../../src/toolkit/sheets/values.js';
import type { Workbook } from '../../../../src/toolkit/sheets/workbook.js';
import { hasFormula, heads, spelling, type Entry } from './entries.js';

/** The first of the attempt's new cells that is none of those. `labels` are the demonstration's that must be there. */
export function firstStray(
  entries: Entry[],
  figures: Entry[],
  labels: Entry[],
  { book, seedBook }: { book: Workbook; seedBook: Workbook | undefined },
): Entry | undefined {
  const loose = entries.filter((one) => !one.sheet.isInPivot(one));
  const intruder = loose.find(({ sheet, row, column }) => {
    const seed = seedBook?.sheet(sheet.name);
    return seed?.cells.length && holdsCell(seed.used, row, column);
  });
  if (intruder) return intruder;
  const keys = new Set(labels.map(({ value }) => spelling(value)));
  const isKey = ({ value }: Entry): boolean => keys.has(spelling(value));
  const used = withPrecedents(figures, loose, book);
  const totals = loose.filter((one) => !used.has(one) && hasFormula(one) && isTotal(one, figures));
  const explained = [...used, ...totals, ...loose.filter(isKey)];
  const known = new Set(explained);
  const isHeading = (one: Entry): boolean =>
    (typeof one.value !== 'number' || !hasFormula(one)) &&
    explained.some((other) => other.sheet === one.sheet && heads(one, other));
  const rest = loose.filter((one) => !known.has(one) && one.value !== '' && !isHeading(one));
  const isCaption = ({ sheet, row, column, cell }: Entry): boolean => {
    const table = seedBook?.sheet(sheet.name)?.used;
    const [first] = figures;
    if (cell.attributes.type !== 'text' || sheet !== first?.sheet) return false;
    // Beside the seed's table, only a line over the summary is a caption.
    return !table || (row < first.row && (first.row > table.bottom ? row > table.bottom : column > table.right));
  };
  return rest.find((one) => !isCaption(one)) ?? rest[MOST_CAPTIONS];
}

function withPrecedents(figures: Entry[], entries: Entry[], book: Workbook): Set<Entry> {
  const [used, ranges] = [new Set(figures), new Set<string>()];
  for (const { cell, sheet, row } of used) {
    for (const term of resolvedTerms(cell.attributes.formula ?? '', book, sheet, row).filter(isReference)) {
      const holder = book.sheetCalled(term.sheet ?? sheet.name);
      const key = `${holder?.name}!${term.text}`;
      if (ranges.has(key)) continue;
      ranges.add(key);
      for (const one of entries) {
        const isRead = one.sheet === holder && holdsCell(term.area, one.row, one.column);
        if (isRead && (hasFormula(one) || sizeOf(term.area) === 1)) used.add(one);
      }
    }
  }
  return used;
}

/** It ends a row or a column of figures, or the whole table, and is their sum or lies among them as an average does. */
function isTotal(one: Entry, figures: Entry[]): boolean {
  const near = figures.filter(({ sheet }) => sheet === one.sheet);
  const lines = [
    near.filter(({ row, column }) => column === one.column && row < one.row),
    near.filter(({ row, column }) => row === one.row && column < one.column),
    near.filter(({ row, column }) => row < one.row && column < one.column),
  ];
  const { value } = one;
  return lines.some((line) => {
    const values = line.map((figure) => Number(figure.value));
    if (typeof value !== 'number' || values.length < 2) return false;
    const isAmong = Math.min(...values) <= value && value <= Math.max(...values);
    const isLikeThem = line.every(({ cell }) => /AVERAGE|MIN|MAX|\//.test(cell.attributes.formula ?? ''));
    return (
      sameValue(
        value,
        values.reduce((a, b) => a + b),
      ) ||
      (isAmong && isLikeThem)
    );
  });
}
