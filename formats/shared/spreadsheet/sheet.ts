import type { Element } from '../../../src/kernel/index.js';
import { element } from '../../../src/toolkit/tree/elements.js';
import { present, type Attributes } from '../office/attributes.js';
import { areaAt, areaName, cellName, type Area } from '../../../src/toolkit/sheets/addresses.js';
import { changesText } from '../../../src/toolkit/sheets/number-format.js';
import type { Budget } from './budget.js';
import { emptyCellFormats } from './empty-cells.js';
import { formattedText, PLAIN, type Run, type Settings } from './formatting.js';
import { Lines } from './lines.js';
import { member } from './members.js';
import { RangeRules } from './range-rules.js';
import type { Patch } from './regions.js';

/** What reading a row's cells added to a sheet. */
interface ReadRow {
  setting: string;
  top: number;
  cells: Element[];
  patches: Patch[];
  steps: number;
}

/** Versions of a large sheet share most rows, and so their content views share most cells. */
const readRows = new WeakMap<Element, ReadRow>();
const NO_PATCHES: Patch[] = [];

/** What a decoder finds on one sheet. The vocabulary that all workbook formats share is made here. */
export class Sheet {
  readonly rows = new Lines('row');
  readonly columns = new Lines('column');
  readonly rules: RangeRules;
  readonly merges: Area[] = [];
  /** Where array formulas put their results. */
  readonly arrays: Area[] = [];
  readonly links: [area: Area, target: string][] = [];
  /** Comments, names, filters, charts and the like. */
  readonly members: Element[] = [];
  /** Whether patches may overlap, so that a plain one can hide another's format. */
  layered = false;
  /** The last cell's place, and whether one has come out of order, and so perhaps twice. */
  private readonly last = { row: -1, column: -1 };
  private mayRepeat = false;
  private readonly cells: Element[] = [];
  private readonly patches: Patch[] = [];

  constructor(
    readonly name: string,
    readonly budget: Budget,
  ) {
    this.rules = new RangeRules(budget);
  }

  /** Formats cells that hold nothing. */
  paint(area: Area, format: Attributes, filled = false): void {
    if (format !== PLAIN || this.layered) this.patches.push({ area, format, filled });
  }

  /** `content` is the cell's value and type, or its formula and result. */
  addCell(row: number, column: number, content: Attributes, format: Attributes, runs?: Run[]): void {
    const address = cellName(row, column);
    this.reach(row, column);
    if (format !== PLAIN || this.layered) this.paint(areaAt(row, column), format, true);
    if (format === PLAIN && !runs) {
      this.cells.push(element('cell', { address, ...content }));
      return;
    }
    const text = runs && formattedText(runs, format);
    this.cells.push(
      element('cell', { address, ...content, ...inEffect(content, text?.format ?? format) }, text?.parts),
    );
  }

  /**
   * Calls `read`, unless another version had this very row there. So `read` may only add cells and paint, and
   * `setting` must stand for all that it looks at besides the row and this sheet.
   */
  addCellsOnce(row: Element, top: number, setting: string, read: () => void): void {
    const { cells, patches, budget } = this;
    const known = this.layered ? undefined : readRows.get(row);
    if (known?.top === top && known.setting === setting) {
      budget.steps(known.steps);
      this.reach(top, 0);
      this.last.column = Infinity;
      for (const cell of known.cells) cells.push(cell);
      for (const patch of known.patches) patches.push(patch);
      return;
    }
    const [cellCount, patchCount, left] = [cells.length, patches.length, budget.left];
    read();
    if (this.layered || this.mayRepeat) return;
    const painted = patches.length > patchCount ? patches.slice(patchCount) : NO_PATCHES;
    readRows.set(row, { setting, top, cells: cells.slice(cellCount), patches: painted, steps: left - budget.left });
  }

  addComment(row: number, column: number, text: string): void {
    this.members.push(member('comment', { address: cellName(row, column), value: text }));
  }

  toElement(settings: Settings): Element {
    const breaks = { row_breaks: this.rows.breakNames(), column_breaks: this.columns.breakNames() };
    const merges = this.merges.filter(({ top, left, bottom, right }) => top < bottom || left < right);
    const [cells, rows] = [this.finishedCells(), this.rows.elements(this.budget)];
    const children = withoutMergeCentring(cells, merges, rows).concat(
      emptyCellFormats(this.patches, merges, this.budget),
      merges.map((area) => element('merge', { range: areaName(area) })),
      this.columns.elements(this.budget),
      rows,
      this.rules.elements(),
      this.members,
    );
    return element('sheet', { name: this.name, ...present({ ...settings, ...breaks }) }, children);
  }

  private reach(row: number, column: number): void {
    const { last } = this;
    if (row < last.row || (row === last.row && column <= last.column)) this.mayRepeat = true;
    last.row = row;
    last.column = column;
  }

  /** Of a cell stored twice, the last shows. An array formula's other cells hold only cached results, and a link belongs to its cell. */
  private finishedCells(): Element[] {
    if (this.arrays.length + this.links.length === 0 && !this.mayRepeat) return this.cells;
    const cells = new Map(this.cells.map((cell) => [cell.attributes.address, cell]));
    for (const area of this.arrays) {
      const [first, ...results] = this.addresses(area);
      for (const address of results) cells.delete(address);
      const cell = cells.get(first);
      if (cell) cells.set(first, withFields(cell, { array: areaName(area) }));
    }
    for (const [area, link] of this.links) {
      for (const address of this.addresses(area)) {
        cells.set(address, withFields(cells.get(address) ?? element('cell', { address }), { link }));
      }
    }
    return [...cells.values()];
  }

  private addresses({ top, left, bottom, right }: Area): string[] {
    const width = right - left + 1;
    const length = (bottom - top + 1) * width;
    this.budget.copies(length);
    return Array.from({ length }, (_, index) => cellName(top + Math.floor(index / width), left + (index % width)));
  }
}

/** Most number formats do nothing to a text, and a text of several lines wraps whatever its format says. */
function inEffect({ type, value = '' }: Attributes, format: Attributes): Attributes {
  if (type !== 'text' && type !== 'boolean') return format;
  const { number_format: numberFormat, wrap } = format;
  return present({
    ...format,
    number_format: numberFormat === '@' || changesText(numberFormat) ? numberFormat : undefined,
    wrap: value.includes('\n') ? undefined : wrap,
  });
}

/** "Merge and Center" also centres from top to bottom, which doesn't show in one row of automatic height. */
function withoutMergeCentring(cells: Element[], merges: Area[], rows: Element[]): Element[] {
  const sized = new Set(rows.filter(({ attributes }) => attributes.height).map(({ attributes }) => attributes.address));
  const flat = merges.filter(({ top, bottom }) => top === bottom && !sized.has(String(top + 1)));
  const addresses = new Set<string | undefined>(flat.map(({ top, left }) => cellName(top, left)));
  if (flat.length === 0) return cells;
  return cells.map((cell) => {
    if (cell.attributes.valign !== 'middle' || !addresses.has(cell.attributes.address)) return cell;
    const { valign: _, ...attributes } = cell.attributes;
    return { ...cell, attributes };
  });
}

function withFields(cell: Element, fields: Attributes): Element {
  return { ...cell, attributes: { ...cell.attributes, ...fields } };
}
