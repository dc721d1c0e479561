// "Add a column with some sensible heading": any words will do above the new formulas.
import type { Claim } from '../../../src/kernel/index.js';
import { COLUMNS, holdsCell, type Area } from '../../../src/toolkit/sheets/addresses.js';
import { isReference, termsOf } from '../../../src/toolkit/sheets/references.js';
import { MOST_CAPTIONS, mostCaptionsOn } from '../../../src/toolkit/sheets/relocation.js';
import type { Cell } from '../../../src/toolkit/sheets/workbook.js';
import { members, type SheetEdit } from './sheet-edit.js';

/** More than these are the rows of a table, each of which tells its figure from the others. */
const MOST_HEADINGS = 4;
const MOST_TEXTS = 200;

/** The entered texts that only head the entered formulas or a new column, in words that the prompt leaves open. */
export function freeHeadings(entered: Cell[], edit: SheetEdit): Cell[] {
  const { prompt, shown, seedBook, origins, seed } = edit;
  if (!prompt.isRead || entered.filter(({ attributes }) => attributes.type === 'text').length > MOST_TEXTS) return [];
  const fresh = new Set<Cell | undefined>(entered);
  const formulaAt = (row: number, column: number): string | undefined => {
    const cell = shown.at({ row, column });
    return fresh.has(cell) ? cell?.attributes.formula : undefined;
  };
  const headsNewColumn = ({ row, column }: Cell): boolean => {
    const old = shown.cells.filter((one) => one.row === row && !fresh.has(one));
    const isHeaderRow = row === 0 && old.length > 0 && old.every(({ attributes }) => attributes.type === 'text');
    return isHeaderRow && [1, 2].every((down) => fresh.has(shown.at({ row: row + down, column })));
  };
  const headings = entered.filter((cell) => {
    const {
      row,
      column,
      attributes: { type },
    } = cell;
    const origin = origins.of(cell);
    if (type !== 'text' || (origin && seed?.at(origin))) return false;
    const formula =
      formulaAt(row, entered.find((one) => one.row === row && one.column > column)?.column ?? -1) ??
      formulaAt(row + 1, column);
    const isRead = termsOf(formula ?? '').some(
      (term) => isReference(term) && !term.sheet && holdsCell(term.area, row, column),
    );
    return (formula !== undefined || headsNewColumn(cell)) && !isRead && !isGivenLabel(cell, edit);
  });
  if (headings.length > MOST_HEADINGS) return [];
  const isData = ({ attributes: { value } }: Cell): boolean =>
    seedBook.sheets.some(({ cells }) => cells.some(({ row, attributes }) => row > 0 && attributes.value === value));
  return headings.filter((cell) => !isData(cell));
}

/** The prompt gives these words as a label. To name one of the seed's columns is only to speak of it. */
export function isGivenLabel({ attributes: { value = '' } }: Cell, edit: SheetEdit): boolean {
  const { prompt, seedBook, shownBook } = edit;
  if (!prompt.holds(value)) return false;
  if (prompt.quotesExactly(value)) return true;
  const isHeading = seedBook.sheets.some(({ cells }) => cells.some((cell) => cell.attributes.value === value));
  const isMentioned = isHeading || (shownBook.sheet(value) !== undefined && prompt.text.split(value).length <= 2);
  // In `chart it, titled "Cases by region"`, the word of naming is the chart's.
  const namesChart = prompt.quotes.length > 0 && prompt.saysTogether('heading words', 'chart');
  if (isMentioned) return edit.asks('heading words') && (!namesChart || isSpelledOut(value, prompt.text));
  // A word of naming that a quote or a sheet's name accounts for says nothing of this label.
  const namesAnother =
    prompt.quotes.length > 0 || shownBook.sheetNames.some((name) => !seedBook.sheet(name) && prompt.holds(name));
  return isSpelledOut(value, prompt.text) || (edit.asks('naming') && !namesAnother && !prompt.speaksOf('any label'));
}

/** A capital that opens a sentence makes no name of the word. */
function isSpelledOut(value: string, text: string): boolean {
  const before = text.split(value).slice(0, -1);
  return before.some((part) => !['', '.', '?', '!'].includes(part.trimEnd().slice(-1)));
}

/** The empty cells left of a lone new row's formulas, where a solver may put a label or none. */
export function roomForLabels(entered: Cell[], headings: Cell[], edit: SheetEdit): Area | undefined {
  const { seed, prompt } = edit;
  const [first] = entered.filter((cell) => !headings.includes(cell));
  if (!seed || !first?.attributes.formula || first.column === 0 || !prompt.isRead || edit.asks('naming'))
    return undefined;
  const isLone = entered.every(({ row }) => row === first.row) && !seed.cells.some(({ row }) => row === first.row);
  return isLone ? { top: first.row, left: 0, bottom: first.row, right: first.column - 1 } : undefined;
}

/** A line of text that the demonstration put over its pivot table or chart, unasked. */
export function onlyCaptionsAnObject(entered: Cell[], edit: SheetEdit): boolean {
  const { seed, shown, prompt } = edit;
  const hasObject = ['pivot', 'chart'].some((tag) => shown.members(tag).length > 0);
  const isCaption = (cell: Cell): boolean => cell.attributes.type === 'text' && !isGivenLabel(cell, edit);
  return (
    !seed &&
    hasObject &&
    prompt.isRead &&
    entered.length <= mostCaptionsOn(shown) &&
    entered.every(isCaption) &&
    !edit.asks('title')
  );
}

/** A new title, alone in its row, reads alike whether or not it is merged across the table. */
export function titleMerges(entered: Cell[], edit: SheetEdit): Claim[] {
  const { seed, shown, origins, prompt } = edit;
  const isTitle = (cell: Cell): boolean =>
    cell.attributes.type === 'text' &&
    !origins.of(cell) &&
    shown.cells.every((one) => one.row !== cell.row || one === cell);
  const titles = seed && prompt.isRead && entered.length <= MOST_CAPTIONS ? entered.filter(isTitle) : [];
  if (titles.length === 0) return [];
  const rows = titles.map(({ row }) => ({ top: row, bottom: row, left: 0, right: COLUMNS - 1 }));
  const isAsked = edit.asks('merge', 'centre');
  const allowed = [
    ...(isAsked ? [] : [members('merge', rows)]),
    members('format', rows),
    ...(edit.asks('height') ? [] : [members('row', rows, ['height'])]),
  ];
  const differences = isAsked ? [] : edit.takeIn(rows, 'merge');
  return [
    { differences, checks: [], exceptions: edit.allowing('the prompt leaves the look of the title open', ...allowed) },
  ];
}
