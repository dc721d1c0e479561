import { holdsCell, type Position } from './addresses.js';
import type { Attributes } from './values.js';
import type { Worksheet } from './workbook.js';

/** What a cell holds. Its other attributes but `address` are its format. */
export const CONTENT_FIELDS = ['value', 'type', 'formula', 'result', 'array'];
/** Those of a format that show in an empty cell, or act there. */
export const EMPTY_CELL_FIELDS = [
  ...['fill', 'pattern', 'diagonal', 'locked'],
  ...['top', 'bottom', 'left', 'right'].map((side) => `border_${side}`),
];
/** Those that show only where a cell holds something. */
export const FILLED_CELL_FIELDS = [
  ...['number_format', 'font', 'font_size', 'bold', 'italic', 'underline', 'strike', 'color', 'position'],
  ...['align', 'valign', 'wrap', 'shrink', 'indent', 'rotation', 'formula_hidden'],
];
export const LOOK_FIELDS = [...EMPTY_CELL_FIELDS, ...FILLED_CELL_FIELDS];
const LOOKS = new Set(LOOK_FIELDS);

/** The sizes, in points, within which a cell stays legible. */
export const LEAST = { font_size: 6, height: 6, width: 14 };
export const LARGEST_FONT = 48;

export function lookIn(attributes: Attributes): Attributes {
  const look: Attributes = {};
  for (const field in attributes) if (LOOKS.has(field)) look[field] = attributes[field]!;
  return look;
}

export function looksAlike(one: Attributes, other: Attributes): boolean {
  for (const field in one) if (one[field] !== other[field] && LOOKS.has(field)) return false;
  for (const field in other) if (one[field] === undefined && LOOKS.has(field)) return false;
  return true;
}

/** A cell's own format, before any conditional one. */
export function directLook(sheet: Worksheet | undefined, position: Position): Attributes {
  const cell = sheet?.at(position);
  if (cell || !sheet) return lookIn(cell?.attributes ?? {});
  const formats = sheet.placed('format').filter(({ area }) => holdsCell(area, position.row, position.column));
  return lookIn(Object.fromEntries(formats.flatMap(({ attributes }) => Object.entries(attributes))));
}

const FACING = [
  ['border_top', 'border_bottom', -1, 0],
  ['border_bottom', 'border_top', 1, 0],
  ['border_left', 'border_right', 0, -1],
  ['border_right', 'border_left', 0, 1],
] as const;

/** The lines that its neighbours draw on a cell's edges. */
export function facingBorders(sheet: Worksheet, { row, column }: Position): Attributes {
  return Object.fromEntries(
    FACING.flatMap(([own, theirs, down, across]) => {
      const line =
        column + across < 0 ? undefined : directLook(sheet, { row: row + down, column: column + across })[theirs];
      return line === undefined ? [] : [[own, line]];
    }),
  );
}

/** The settings of a cell's row or column. */
export function lineAt(sheet: Worksheet, tag: 'row' | 'column', { row, column }: Position): Attributes {
  return sheet.lines(tag).get(tag === 'row' ? row : column) ?? {};
}
