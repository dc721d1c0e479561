// A total that is white on white, 1 pt high or under the format `;;;` is in the file, and nobody sees it.
import { faintness } from '../meaning/visibility/contrast.js';
import { PAPER } from '../text/colours.js';
import { childElements } from '../tree/elements.js';
import { holdsCell, type Position } from './addresses.js';
import { directLook, LARGEST_FONT, LEAST, lineAt } from './looks.js';
import { changesText, temporalType } from './number-format.js';
import { numberStyle, shownColour, shownText, showsNumber } from './shown-numbers.js';
import { storedValue, type Attributes, type Value } from './values.js';
import type { Worksheet } from './workbook.js';

/** In points. */
const NARROWEST_DIGIT = 4;
const LARGEST_SHARE = 50;
/** For a formula whose writer stored no result. */
const ANY_RESULT = 12;
const DENSE_PATTERN = /^(?:dark|mediumGray)/;
const SYMBOL_FONTS = /dings|symbol|marlett|barcode/i;

/** A cell of one sheet, with the format that it shows in if that is not just its own. */
export interface Seen {
  sheet: Worksheet | undefined;
  look?: Attributes;
}

/** Why the attempt's cell is less plain to see than the demonstration's, in words that follow its name. */
export function whyIllegible(position: Position, attempt: Seen, shown: Seen): string | undefined {
  const own = attempt.sheet?.at(position);
  if (!own) return undefined;
  const model = shown.sheet?.at(position)?.attributes;
  const value = storedValue(own.attributes) ?? storedValue(model) ?? (own.attributes.formula ? ANY_RESULT : null);
  const found = obstacles(position, attempt, value);
  const excused = found.length > 0 ? obstacles(position, shown, storedValue(model) ?? value) : [];
  const obstacle = found.find((one) => !excused.includes(one));
  if (obstacle || typeof value !== 'number' || !model) return obstacle;
  const [format, usual] = [(attempt.look ?? own.attributes).number_format, (shown.look ?? model).number_format];
  return format === usual ? undefined : whyMisleading(value, format, usual);
}

function obstacles(position: Position, { sheet, look = directLook(sheet, position) }: Seen, value: Value): string[] {
  const cell = sheet?.at(position);
  if (!sheet || !cell) return [];
  const [row, column] = [lineAt(sheet, 'row', position), lineAt(sheet, 'column', position)];
  const { hidden, collapsed } = sheet.element.attributes;
  const parts = childElements(cell.element).map(({ attributes }) => ({ ...look, ...attributes }));
  const isUnder = sheet
    .placed('merge')
    .some(({ area }) => holdsCell(area, cell.row, cell.column) && (area.top < cell.row || area.left < cell.column));
  return [
    (hidden ?? collapsed) && 'is on a hidden sheet',
    (row.hidden ?? Number(row.height) < LEAST.height) && 'is in a row that is hidden or too low',
    (column.hidden ?? Number(column.width) < LEAST.width) && 'is in a column that is hidden or too narrow',
    isUnder && 'lies under a merged cell',
    cell.attributes.link && 'is a link',
    ...(parts.length > 0 ? parts : [look]).flatMap(typeObstacles),
    look.number_format && formatObstacle(value, look.number_format, Number(column.width)),
  ].filter((obstacle) => typeof obstacle === 'string');
}

function typeObstacles({
  font = '',
  font_size: size,
  strike,
  color,
  fill,
  pattern,
  indent,
  rotation,
}: Attributes): (string | false)[] {
  return [
    (Number(size) < LEAST.font_size || Number(size) > LARGEST_FONT) && 'is in too small or too large a font',
    SYMBOL_FONTS.test(font) && 'is in a font of symbols',
    strike !== undefined && 'is struck out',
    pattern !== undefined && DENSE_PATTERN.test(pattern) && 'lies on a dense pattern',
    rotation !== undefined && 'is turned',
    Number(indent) > 60 && 'is indented out of sight',
    faintness(color ?? '#000000', fill ?? PAPER, true) > 1 && 'has nearly the colour of its background',
  ];
}

function formatObstacle(value: Value, format: string, width: number): string | false {
  const hides = 'has a number format that hides or falsifies what it holds';
  if (typeof value === 'string') return changesText(format) && hides;
  if (typeof value !== 'number') return false;
  // The format `"68"` is true today, and never again.
  const isFixed = [3.1 * value + 40, 0.37 * value + 411].every(
    (other) => shownText(other, format) === shownText(value, format),
  );
  if (isFixed || !showsNumber(value, format) || shownColour(value, format) === 'white') return hides;
  return shownText(value, format).length * NARROWEST_DIGIT > width && 'is in too narrow a column for its number';
}

export function whyMisleading(value: Value, format: string | undefined, usual: string | undefined): string | undefined {
  if (typeof value !== 'number') return undefined;
  const isTemporal = (code: string | undefined): boolean => code !== undefined && temporalType(code) !== undefined;
  const isShare = (code: string | undefined): boolean =>
    Math.abs(value) > LARGEST_SHARE && numberStyle(code).kind === 'percent';
  if (isTemporal(format) === isTemporal(usual) && (!isShare(format) || isShare(usual))) return undefined;
  return `shows as ${shownText(value, format)}, not as ${shownText(value, usual)}`;
}
