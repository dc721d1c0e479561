import { remembered } from '../../remembering.js';
import { areaName, COLUMNS, overlap, positionsIn, ROWS, sizeOf, type Area, type Position } from '../addresses.js';
import { storedValue, type Value } from '../values.js';
import type { Cell, Workbook, Worksheet } from '../workbook.js';
import { OverBudget, Uncomputable, type Steps } from './budget.js';
import { Engine } from './engine.js';
import { compile, type Program, type Read } from './program.js';

/** Other values for some constants. */
export type Changes = ReadonlyMap<Cell, Value>;

/** Ranges keep this many empty rows and columns, so that two of one size, a little apart, stay of one size. */
const MARGIN = 3;

export interface Found {
  sheet: Worksheet;
  cell: Cell;
}

/** A workbook's formulas, computed as they are asked for, on its data or with some of that changed. */
export class Calculation {
  private readonly engine: Engine;
  private readonly extent: Area;
  private readonly results = new Map<Cell, Value[][]>();
  private readonly evaluated = new Map<Program, Value[][]>();
  /** The cells of each range that the engine has been given. */
  private readonly given = new Set<string | number>();
  /** The constants that any formula has read so far. */
  readonly inputs = new Map<Cell, Worksheet>();

  constructor(
    readonly book: Workbook,
    private readonly steps: Steps,
    private readonly changes: Changes = new Map(),
    private readonly programs = new Map<string, Program>(),
  ) {
    const last = (side: keyof Area): number => book.sheets.reduce((most, { used }) => Math.max(most, used[side]), 0);
    this.extent = { top: 0, left: 0, bottom: last('bottom') + MARGIN, right: last('right') + MARGIN };
    const size = { rowCount: this.extent.bottom + 1, columnCount: this.extent.right + 1 };
    this.engine = new Engine(book.sheetNames.length, size);
  }

  with(changes: Changes): Calculation {
    return new Calculation(this.book, this.steps, changes, this.programs);
  }

  /** What the cell holds, or what its formula gives. */
  valueAt(sheet: Worksheet, position: Position): Value {
    const cell = sheet.filling(position);
    if (cell?.attributes.formula !== undefined) this.compute({ sheet, cell }, true);
    return cell ? this.knownValue({ sheet, cell }, position) : null;
  }

  /** Formulas read each other's stored results from now on, so that one wrong result stays one. */
  trustStoredResults(): this {
    for (const cell of this.book.sheets.flatMap(({ cells }) => cells)) {
      const { result, array } = cell.attributes;
      if (result !== undefined && !array) this.results.set(cell, [[storedValue(cell.attributes)]]);
    }
    return this;
  }

  /** What `formula` would give in that cell, or there as an array formula that starts at `origin`. */
  evaluate(formula: string, sheet: Worksheet, position: Position, origin?: Position): Value {
    const program = this.program(formula, sheet, origin ?? position);
    const rows = remembered(this.evaluated, program, () => {
      for (const precedent of this.uncomputed(program)) this.compute(precedent, false);
      return this.run(program, sheet, origin ?? position);
    });
    return origin ? partOf(rows, origin, position) : intersected(rows, program, position);
  }

  private program(formula: string, sheet: Worksheet, position: Position): Program {
    return remembered(this.programs, `${sheet.say(position)} ${formula}`, () =>
      compile(formula, this.book, sheet, position, this.extent),
    );
  }

  /** With a stack of its own, since a running total is a chain as long as its table. */
  private compute(first: Found, isAskedFor: boolean): void {
    const [pending, waiting] = [[first], new Set<Cell>()];
    for (let next = pending.at(-1); next; next = pending.at(-1)) {
      const { cell } = next;
      try {
        if (!this.results.has(cell) && this.waitsFor(next, pending, waiting)) continue;
      } catch (error) {
        // What rea can't compute serves as a constant to the formulas that read it.
        const isFatal = !(error instanceof Uncomputable) || error instanceof OverBudget;
        if (isFatal || (isAskedFor && next === first) || cell.attributes.result === undefined) throw error;
        this.results.set(cell, [[storedValue(cell.attributes)]]);
      }
      waiting.delete(cell);
      pending.length = pending.lastIndexOf(next);
    }
  }

  /** Computes the cell, unless some of its precedents must come first. */
  private waitsFor({ sheet, cell }: Found, pending: Found[], waiting: Set<Cell>): boolean {
    const program = this.program(cell.attributes.formula ?? '', sheet, cell);
    const precedents = this.uncomputed(program);
    waiting.add(cell);
    if (precedents.some((one) => waiting.has(one.cell))) throw new Uncomputable(`${sheet.say(cell)} refers to itself`);
    for (const precedent of precedents.reverse()) pending.push(precedent);
    if (precedents.length > 0) return true;
    const rows = this.run(program, sheet, cell);
    this.results.set(cell, cell.attributes.array ? rows : [[intersected(rows, program, cell)]]);
    return false;
  }

  private uncomputed({ reads }: Program): Found[] {
    const open: Found[] = [];
    for (const read of reads)
      for (const found of this.newCells(read))
        if (found.cell.attributes.formula !== undefined && !this.results.has(found.cell)) open.push(found);
    return open;
  }

  private newCells(read: Read): (Found & { position: Position })[] {
    const { sheet } = read;
    const area = this.given.has(this.keyOf(read)) ? undefined : overlap(read.area, sheet.used);
    if (!area) return [];
    this.steps.spend(sizeOf(area));
    const found = [];
    for (const position of positionsIn(area)) {
      const cell = sheet.filling(position);
      if (cell) found.push({ sheet, cell, position });
    }
    return found;
  }

  private keyOf({ sheet, area }: Read): string | number {
    const index = this.book.sheetNames.indexOf(sheet.name);
    return sizeOf(area) === 1 ? (index * COLUMNS + area.left) * ROWS + area.top : `${index} ${areaName(area)}`;
  }

  private run(program: Program, sheet: Worksheet, position: Position): Value[][] {
    const { copies } = program;
    this.steps.spend(copies && this.engine.hasParsed(copies.pattern) ? copies.steps : program.steps);
    for (const read of program.reads) {
      const index = this.book.sheetNames.indexOf(read.sheet.name);
      for (const found of this.newCells(read))
        this.engine.set(index, found.position, this.knownValue(found, found.position));
      this.given.add(this.keyOf(read));
    }
    const rows = this.engine.evaluate(
      program.text,
      this.book.sheetNames.indexOf(sheet.name),
      position,
      copies?.pattern,
    );
    if (!rows) throw new Uncomputable(`rea can't read the formula of ${sheet.say(position)}`);
    return rows;
  }

  private knownValue({ sheet, cell }: Found, position: Position): Value {
    const rows = this.results.get(cell);
    if (rows) return partOf(rows, cell, position);
    this.inputs.set(cell, sheet);
    return this.changes.get(cell) ?? storedValue(cell.attributes);
  }
}

function partOf(rows: Value[][], origin: Position, { row, column }: Position): Value {
  return rows[row - origin.row]?.[column - origin.column] ?? { error: '#N/A' };
}

/** Outside an array formula, a range that stands for one value gives that of the formula's own row or column. */
function intersected(rows: Value[][], { reads }: Program, { row, column }: Position): Value {
  const [height, width] = [rows.length, rows[0]?.length ?? 0];
  const range = reads.find(({ area }) => sizeOf(area) === height * width)?.area;
  const [down, across] = [height > 1 && range ? row - range.top : 0, width > 1 && range ? column - range.left : 0];
  return rows[down]?.[across] ?? { error: '#VALUE!' };
}
