import type { Element } from '../../src/kernel/index.js';
import { childElements, isElement } from '../../src/toolkit/tree/elements.js';
import type { Attributes } from '../shared/office/attributes.js';
import { integer, points } from '../shared/office/measures.js';
import { areaAt, cellName, COLUMNS, ROWS, type Area } from '../../src/toolkit/sheets/addresses.js';
import { byteLength } from '../shared/spreadsheet/budget.js';
import { PLAIN, type Run } from '../shared/spreadsheet/formatting.js';
import type { Sheet } from '../shared/spreadsheet/sheet.js';
import { contentOf, simpleText } from './cells.js';
import { drawingsOf } from './drawings.js';
import { piecesOf, textOf, type Piece } from './text.js';
import type { OdsWorkbook } from './workbook.js';
import { lacksNames, skimmed } from '../../src/toolkit/tree/unparsed.js';
import { sha256 } from '../../src/toolkit/hashes.js';

/** The width of a column that nobody has changed, in points. */
const USUAL_WIDTH = 64;
/** Older versions end a sheet here, so what reaches this far reaches the edge. */
const OLD_COLUMNS = 1024;
/** The elements that only hold rows or columns, and whether each is an outline group. */
export const HOLDERS = new Map([
  ['table:table-row-group', 1],
  ['table:table-column-group', 1],
  ['table:table-header-rows', 0],
  ['table:table-header-columns', 0],
  ['table:table-rows', 0],
  ['table:table-columns', 0],
]);

/** The tags and attributes of a row whose cells only hold something and have a style. */
const PLAIN_NAME =
  /^(?:table:(?:table-row|table-cell|formula|(?:default-cell-)?style-name|number-(?:columns|rows)-repeated)|text:p|(?:office|calcext):(?:(?:\w+-)?value|value-type|currency))$/;
const isPlain = lacksNames((name) => !PLAIN_NAME.test(name));

interface ColumnRun {
  first: number;
  count: number;
  level: number;
  attributes: Attributes;
}

/** Walks a table's columns, rows and cells, which have no addresses and stand once for any number of equal ones. */
export class Grid {
  /** The rows and the columns that every printed page repeats. */
  readonly titles: Area[] = [];
  private readonly columns: ColumnRun[] = [];
  /** The columns whose cells have a format when they name no style, and that style by column. */
  private readonly styledColumns: ColumnRun[] = [];
  private readonly columnStyles: string[] = [];
  private readonly validated = new Map<string, Area[]>();
  private setting: string | undefined;
  private nextRow = 0;
  private nextColumn = 0;

  constructor(
    private readonly workbook: OdsWorkbook,
    private readonly sheet: Sheet,
  ) {}

  read(holder: Element, level = 0): void {
    for (const child of childElements(skimmed(holder))) {
      const [top, left, deeper] = [this.nextRow, this.nextColumn, HOLDERS.get(child.name)];
      if (child.name === 'table:table-row') this.readRow(child, level);
      else if (child.name === 'table:table-column') this.readColumn(child.attributes, level);
      else if (deeper !== undefined) this.read(child, level + deeper);
      if (child.name === 'table:table-header-rows' && this.nextRow > top) {
        this.titles.push(areaAt(top, 0, this.nextRow - top, COLUMNS));
      } else if (child.name === 'table:table-header-columns' && this.nextColumn > left) {
        this.titles.push(areaAt(0, left, ROWS, this.nextColumn - left));
      }
    }
  }

  /** Gives the sheet its columns, and returns the width that most of them have, unless that is the usual one. */
  finishColumns(): number | undefined {
    const last = this.nextColumn >= OLD_COLUMNS ? this.columns.at(-1) : undefined;
    const common = this.width(last?.attributes ?? {}) ?? USUAL_WIDTH;
    for (const column of this.columns) {
      const width = this.width(column.attributes) ?? common;
      const size = Math.abs(width - common) > 0.1 ? width : undefined;
      const count = column === last ? COLUMNS : column.count;
      this.sheet.columns.add(column.first, count, { size, hidden: isHidden(column.attributes), level: column.level });
    }
    return Math.abs(common - USUAL_WIDTH) > 0.1 ? common : undefined;
  }

  private width(attributes: Attributes): number | undefined {
    return points(this.lineStyle('table-column', attributes)['table-column/style:column-width']);
  }

  private lineStyle(family: string, attributes: Attributes): Attributes {
    return this.workbook.styles.all.properties(family, attributes['table:style-name']);
  }

  private readColumn(attributes: Attributes, level: number): void {
    const first = this.nextColumn;
    const count = Math.min(repeats(attributes['table:number-columns-repeated']), COLUMNS - first);
    if (count === 0) return;
    const column = { first, count, level, attributes };
    this.columns.push(column);
    this.nextColumn += count;
    if (this.lineStyle('table-column', attributes)['table-column/fo:break-before'] === 'page') {
      this.sheet.columns.breaks.push(first);
    }
    const style = attributes['table:default-cell-style-name'] ?? 'Default';
    if (this.workbook.styles.format(style) === PLAIN) return;
    this.sheet.budget.steps(count);
    this.styledColumns.push(column);
    this.setting = undefined;
    for (let index = first; index < first + count; index++) this.columnStyles[index] = style;
  }

  private readRow(row: Element, level: number): void {
    const { attributes } = row;
    const [top, rows] = [this.nextRow, repeats(attributes['table:number-rows-repeated'])];
    const style = this.lineStyle('table-row', attributes);
    const isAutomatic = style['table-row/style:use-optimal-row-height'] === 'true';
    const size = isAutomatic ? undefined : points(style['table-row/style:row-height']);
    this.sheet.rows.add(top, rows, { size, hidden: isHidden(attributes), level });
    if (style['table-row/fo:break-before'] === 'page') this.sheet.rows.breaks.push(top);
    const read = (): void => this.readCells(skimmed(row), top, rows);
    if (isPlain(row)) this.sheet.addCellsOnce(row, top, (this.setting ??= this.settingOfCells()), read);
    else read();
    this.nextRow = Math.min(top + rows, ROWS);
  }

  private settingOfCells(): string {
    return sha256(this.workbook.styles.print, JSON.stringify([this.sheet.name, this.styledColumns]));
  }

  private readCells({ attributes, children }: Element, top: number, rows: number): void {
    let left = 0;
    for (const cell of children) {
      if (!isElement(cell)) continue;
      const columns = repeats(cell.attributes['table:number-columns-repeated']);
      const cellStyle = cell.attributes['table:style-name'] ?? attributes['table:default-cell-style-name'];
      this.readCell(cell, { top, left, bottom: top + rows - 1, right: left + columns - 1 }, cellStyle);
      left += columns;
    }
  }

  private readCell(cell: Element, written: Area, style: string | undefined): void {
    const simple = simpleText(cell);
    const pieces = simple === undefined ? piecesOf(cell, this.sheet.budget) : undefined;
    const shown = simple ?? pieces?.map(({ text }) => text).join('') ?? '';
    const content = contentOf(cell.attributes, shown, this.sheet);
    const { top, left, bottom, right } = written;
    if (content && (bottom > top || right > left)) {
      const characters = byteLength(shown + Object.values(content).join(''));
      this.sheet.budget.copies((bottom - top + 1) * (right - left + 1), characters);
    }
    if (top >= ROWS || left >= COLUMNS) return;
    const area = bottom < ROWS && right < COLUMNS ? written : areaAt(top, left, bottom - top + 1, right - left + 1);
    if (content) this.fill(area, content, style, pieces);
    else this.paint(area, style);
    this.readExtent(cell.attributes, area);
    if (pieces) this.readAttached(cell, area, pieces);
  }

  private fill(area: Area, content: Attributes, style: string | undefined, pieces: Piece[] | undefined): void {
    const { styles } = this.workbook;
    const spans = content.type === 'text' && pieces?.some(({ span }) => span) ? pieces : undefined;
    for (let row = area.top; row <= area.bottom; row++) {
      for (let column = area.left; column <= area.right; column++) {
        const name = style ?? this.columnStyles[column] ?? 'Default';
        if (spans) this.sheet.budget.copies(spans.length);
        const runs = spans?.map(({ text, span }): Run => ({ text, format: styles.spanFormat(name, span) }));
        this.sheet.addCell(row, column, content, styles.format(name), runs);
      }
    }
  }

  private paint(area: Area, style: string | undefined): void {
    const { styles } = this.workbook;
    if (style !== undefined) return this.sheet.paint(area, styles.format(style));
    this.sheet.budget.steps(this.styledColumns.length >> 4);
    for (const { first, count } of this.styledColumns) {
      const [left, right] = [Math.max(first, area.left), Math.min(first + count - 1, area.right)];
      if (left > right) continue;
      this.sheet.budget.steps(1);
      this.sheet.paint({ ...area, left, right }, styles.format(this.columnStyles[first] ?? ''));
    }
  }

  /** What starts in this cell and may reach beyond it. */
  private readExtent(attributes: Attributes, area: Area): void {
    const spanned = (rows: string | undefined, columns: string | undefined): Area =>
      areaAt(area.top, area.left, repeats(rows), repeats(columns));
    const [rows, columns] = [attributes['table:number-rows-spanned'], attributes['table:number-columns-spanned']];
    if (rows !== undefined || columns !== undefined) this.sheet.merges.push(spanned(rows, columns));
    const matrixRows = attributes['table:number-matrix-rows-spanned'];
    if (matrixRows) this.sheet.arrays.push(spanned(matrixRows, attributes['table:number-matrix-columns-spanned']));
    const validation = attributes['table:content-validation-name'];
    if (validation !== undefined) this.validatedBy(validation).push(area);
  }

  private validatedBy(name: string): Area[] {
    let areas = this.validated.get(name);
    if (!areas) {
      const rule = this.workbook.validations.get(name);
      areas = rule ? this.sheet.rules.areasOf(rule) : [];
      this.validated.set(name, areas);
    }
    return areas;
  }

  private readAttached(cell: Element, area: Area, pieces: Piece[]): void {
    const link = pieces.find((piece) => piece.link)?.link;
    if (link) this.sheet.links.push([area, link]);
    for (const note of childElements(cell, 'office:annotation')) {
      this.sheet.addComment(area.top, area.left, textOf(note, this.sheet.budget));
    }
    for (const drawing of drawingsOf(this.workbook, cell, cellName(area.top, area.left)))
      this.sheet.members.push(drawing);
  }
}

function repeats(count: string | undefined): number {
  if (count === undefined) return 1;
  return /^[0-9]{10,}$/.test(count) ? 1e9 : Math.max(1, integer(count, 1));
}

function isHidden(attributes: Attributes): boolean {
  return (attributes['table:visibility'] ?? 'visible') !== 'visible';
}
