import type { Element } from '../../kernel/index.js';
import { remembered } from '../remembering.js';
import { childElements } from '../tree/elements.js';
import {
  boundsOf,
  cellName,
  FIRST_CELL,
  holdsCell,
  parseArea,
  positionKey,
  type Area,
  type Position,
} from './addresses.js';
import { sheetName } from './formula.js';
import type { Attributes } from './values.js';

export interface Cell extends Position {
  attributes: Attributes;
  element: Element;
}

/** A member of a sheet that lies on some cells, such as a rule or a row. */
export interface Placed {
  area: Area;
  attributes: Attributes;
}

/** The cells that a member of a sheet lies on. A row or a column has them all. */
export function areaOfMember({ attributes }: Element): Area | undefined {
  return parseArea(attributes.address ?? attributes.range);
}

/** Its first cell. */
export function positionOf(member: Element): Position {
  const { top, left } = areaOfMember(member) ?? FIRST_CELL;
  return { row: top, column: left };
}

/** A sheet of a content view, indexed by position. */
export class Worksheet {
  readonly name: string;
  /** Row by row. */
  readonly cells: Cell[];
  /** From A1 to the last row and column that hold something. */
  readonly used: Area;
  /** By row, where in `cells` its first cell stands, or that of the next row with any. */
  private readonly rowStarts: Int32Array;
  private readonly linesByTag = new Map<string, Map<number, Attributes>>();
  private readonly byTag = new Map<string, Placed[]>();

  constructor(readonly element: Element) {
    this.name = element.attributes.name ?? '';
    this.cells = cellsOf(element);
    this.rowStarts = new Int32Array((this.cells.at(-1)?.row ?? -1) + 2);
    let [row, right] = [0, 0];
    this.cells.forEach((cell, index) => {
      while (row <= cell.row) this.rowStarts[row++] = index;
      right = Math.max(right, cell.column);
    });
    this.rowStarts[row] = this.cells.length;
    const arrayEnds = this.arrays.map(({ area }) => ({ row: area.bottom, column: area.right }));
    this.used = { ...boundsOf([{ row: Math.max(0, row - 1), column: right }, ...arrayEnds])!, top: 0, left: 0 };
  }

  at({ row, column }: Position): Cell | undefined {
    let [low, high] = [this.rowStarts[row] ?? Infinity, this.rowStarts[row + 1] ?? 0];
    while (low < high) {
      const middle = (low + high) >> 1;
      const cell = this.cells[middle]!;
      if (cell.column === column) return cell;
      if (cell.column < column) low = middle + 1;
      else high = middle;
    }
    return undefined;
  }

  /** The same, but a cell that an array formula fills is that formula's first cell. */
  filling(position: Position): Cell | undefined {
    const own = this.at(position);
    const array = own ? undefined : this.arrays.find(({ area }) => holdsCell(area, position.row, position.column));
    return array ? this.at({ row: array.area.top, column: array.area.left }) : own;
  }

  members(tag: string): Element[] {
    return childElements(this.element, tag);
  }

  placed(tag: string): Placed[] {
    return remembered(this.byTag, tag, () =>
      this.members(tag).flatMap((member) => {
        const area = areaOfMember(member);
        return area ? [{ area, attributes: member.attributes }] : [];
      }),
    );
  }

  /** The settings of the rows or the columns that have any, by index, as far as the sheet is used and one further. */
  lines(tag: 'row' | 'column'): ReadonlyMap<number, Attributes> {
    const [first, last] = tag === 'row' ? (['top', 'bottom'] as const) : (['left', 'right'] as const);
    return remembered(this.linesByTag, tag, () => {
      const lines = new Map<number, Attributes>();
      for (const { area, attributes } of this.placed(tag)) {
        const end = Math.min(area[last], this.used[last] + 1);
        for (let index = area[first]; index <= end; index++) lines.set(index, attributes);
      }
      return lines;
    });
  }

  /** Whether a pivot table fills the cell. */
  isInPivot({ row, column }: Position): boolean {
    return this.placed('pivot').some(({ area }) => holdsCell(area, row, column));
  }

  /** `Hires!H2` */
  say({ row, column }: Position): string {
    return `${sheetName(this.name)}!${cellName(row, column)}`;
  }

  private get arrays(): Placed[] {
    return remembered(this.byTag, 'array', () =>
      this.cells
        .filter(({ attributes }) => attributes.array !== undefined)
        .flatMap(({ attributes }) => {
          const area = parseArea(attributes.array);
          return area ? [{ area, attributes }] : [];
        }),
    );
  }
}

/** Row by row, and of two at one place the later. */
function cellsOf(sheet: Element): Cell[] {
  const cells = childElements(sheet, 'cell').map((element) => {
    const { top, left } = areaOfMember(element) ?? FIRST_CELL;
    return { row: top, column: left, attributes: element.attributes, element };
  });
  const order = (a: Cell, b: Cell): number => a.row - b.row || a.column - b.column;
  if (cells.every((cell, index) => index === 0 || order(cells[index - 1]!, cell) < 0)) return cells;
  return [...new Map(cells.map((cell) => [positionKey(cell), cell])).values()].sort(order);
}

const worksheets = new WeakMap<Element, Worksheet>();

export function worksheetOf(sheet: Element): Worksheet {
  return remembered(worksheets, sheet, () => new Worksheet(sheet));
}

/** The content view of a spreadsheet in any format. */
export class Workbook {
  readonly sheetNames: string[];
  private readonly elements: Element[];

  constructor(readonly root: Element) {
    this.elements = childElements(root, 'sheet');
    this.sheetNames = this.elements.map(({ attributes }) => attributes.name ?? '');
  }

  get sheets(): Worksheet[] {
    return this.elements.map(worksheetOf);
  }

  sheet(name: string): Worksheet | undefined {
    const element = this.elements[this.sheetNames.indexOf(name)];
    return element && worksheetOf(element);
  }

  /** A formula may spell a sheet's name in any case. */
  sheetCalled(name: string): Worksheet | undefined {
    const spelled = this.sheetNames.find((known) => known.toLowerCase() === name.toLowerCase());
    return spelled === undefined ? undefined : this.sheet(spelled);
  }

  /** What a defined name or a table's name stands for, as a formula on the sheet `from` reads it. */
  definition(name: string, from: Worksheet): string | undefined {
    const names = [from.element, this.root, ...this.elements].flatMap(namesIn);
    return names.find(({ attributes }) => attributes.name?.toUpperCase() === name.toUpperCase())?.attributes.formula;
  }
}

const knownNames = new WeakMap<Element, Element[]>();

function namesIn(holder: Element): Element[] {
  return remembered(knownNames, holder, () => childElements(holder, 'name'));
}
