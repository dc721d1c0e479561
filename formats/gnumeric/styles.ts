import type { Element } from '../../src/kernel/index.js';
import { childElements, firstChild, wholeText } from '../../src/toolkit/tree/elements.js';
import { parseDecimal } from '../../src/toolkit/text/numbers.js';
import type { Attributes } from '../shared/office/attributes.js';
import { integer } from '../shared/office/measures.js';
import { COLUMNS, FIRST_CELL, isOnSheet, ROWS, type Area } from '../../src/toolkit/sheets/addresses.js';
import { border, effectiveFormat, flag, measure, SIDES, type Settings } from '../shared/spreadsheet/formatting.js';

import { canonicalNumberFormat } from '../../src/toolkit/sheets/number-format.js';
import type { Patch } from '../shared/spreadsheet/regions.js';
import type { Sheet } from '../shared/spreadsheet/sheet.js';
import { listed, textAt } from '../shared/spreadsheet/walks.js';
import { colourOf, enumWord, gnumericFormula, isOn } from './parts.js';

export const BASE_FONT: Settings = { font: 'Sans', font_size: '10' };

const POINTS_PER_INDENT = 10;
/** By their numbers in the file. Higher ones are dashed too. */
const LINES = ['', 'thin', 'medium', 'thin dashed', 'thin dotted', 'thick', 'double', 'hair'];
const CONDITIONS = ['between', 'not-between', '=', '<>', '>', '<', '>=', '<=', 'formula'];
const OPERATORS = ['between', 'not_between', 'equal', 'not_equal', 'gt', 'lt', 'gte', 'lte'];
const KINDS = new Map([
  ['any', ''],
  ['as_int', 'whole'],
  ['as_number', 'decimal'],
  ['in_list', 'list'],
  ['as_date', 'date'],
  ['as_time', 'time'],
  ['text_length', 'length'],
]);

/** Gives the sheet what its style regions hold, and returns their formats. `last` is the sheet's last cell. */
export function readStyles(source: Element, sheet: Sheet, last: Area): Patch[] {
  return listed(source, 'gnm:Styles').flatMap((region) => {
    const at = (name: string): number => integer(region.attributes[name], -1);
    const [bottom, right] = [at('endRow'), at('endCol')];
    const area = {
      top: at('startRow'),
      left: at('startCol'),
      bottom: bottom >= last.bottom ? ROWS - 1 : bottom,
      right: right >= last.right ? COLUMNS - 1 : right,
    };
    const style = firstChild(region, 'gnm:Style');
    if (!style || !isOnSheet(area)) return [];
    readAttached(style, area, sheet);
    const format = formatOf(style);
    sheet.paint(area, format);
    return [{ area, format, filled: false }];
  });
}

function formatOf(style: Element): Attributes {
  const { attributes } = style;
  const [shade, angle] = [integer(attributes.Shade, 0), integer(attributes.Rotation, 0)];
  const line = (tag: string): string | undefined => {
    const { Style: kind, Color: colour } = firstChild(style, 'gnm:StyleBorder', `gnm:${tag}`)?.attributes ?? {};
    return border(LINES[integer(kind, 0)] ?? 'medium dashed', colourOf(colour));
  };
  const settings = {
    number_format: canonicalNumberFormat(attributes.Format ?? ''),
    ...fontOf(firstChild(style, 'gnm:Font')),
    color: colourOf(attributes.Fore),
    fill: shade > 0 ? colourOf(attributes.Back) : undefined,
    pattern: shade > 1 ? String(shade) : undefined,
    align: enumWord(attributes.HAlign, 'GNM_HALIGN_').replace('general', ''),
    valign: enumWord(attributes.VAlign, 'GNM_VALIGN_').replace('center', 'middle'),
    wrap: flag(isOn(attributes.WrapText)),
    shrink: flag(isOn(attributes.ShrinkToFit)),
    indent: String(integer(attributes.Indent, 0) * POINTS_PER_INDENT),
    rotation: angle < 0 ? 'stacked' : String(angle),
    ...Object.fromEntries(SIDES.map((side) => [`border_${side}`, line(side.charAt(0).toUpperCase() + side.slice(1))])),
    diagonal: line('Diagonal') || line('Rev-Diagonal'),
    locked: attributes.Locked === '0' ? 'false' : undefined,
    formula_hidden: flag(isOn(attributes.Hidden)),
  };
  return effectiveFormat(settings, BASE_FONT);
}

function fontOf(font: Element | undefined): Settings {
  const { Unit: size = '', Bold: bold, Italic: italic, StrikeThrough: strike, ...rest } = font?.attributes ?? {};
  const [underline, script] = [integer(rest.Underline, 0), integer(rest.Script, 0)];
  return {
    font: wholeText(font ?? ''),
    font_size: measure(parseDecimal(size)),
    bold: flag(isOn(bold)),
    italic: flag(isOn(italic)),
    underline: underline === 2 || underline === 4 ? 'double' : flag(underline > 0),
    strike: flag(isOn(strike)),
    position: script === 0 ? undefined : script > 0 ? 'superscript' : 'subscript',
  };
}

/** Links, validations and conditional formats are part of a style here, with formulas as they read in A1. */
function readAttached(style: Element, area: Area, sheet: Sheet): void {
  const link = firstChild(style, 'gnm:HyperLink')?.attributes.target;
  if (link) sheet.links.push([area, link]);
  for (const condition of childElements(style, 'gnm:Condition')) {
    const number = integer(condition.attributes.Operator, 0);
    const look = firstChild(condition, 'gnm:Style');
    const test = { test: CONDITIONS[number] ?? `test-${number}`, formula: operandsOf(condition, sheet.name) };
    sheet.rules.add({ tag: 'condition', settings: { ...test, ...(look && formatOf(look)) }, base: FIRST_CELL }, [area]);
  }
  const validation = firstChild(style, 'gnm:Validation');
  const message = firstChild(style, 'gnm:InputMessage')?.attributes.Message;
  if (!validation && !message) return;
  const attributes = validation?.attributes ?? {};
  const kind = enumWord(attributes.Type, 'GNM_VALIDATION_TYPE_');
  const settings = {
    allow: KINDS.get(kind) ?? kind,
    test: CONDITIONS[OPERATORS.indexOf(enumWord(attributes.Operator, 'GNM_VALIDATION_OP_'))],
    formula: operandsOf(validation),
    allow_blank: flag(isOn(attributes.AllowBlank)),
    on_error: enumWord(attributes.Style, 'GNM_VALIDATION_STYLE_').replace('none', ''),
    error: attributes.Message,
    message,
  };
  sheet.rules.add({ tag: 'validation', settings, base: FIRST_CELL }, [area]);
}

function operandsOf(holder: Element | undefined, ownSheet?: string): string {
  const operands = [textAt(holder, 'gnm:Expression0'), textAt(holder, 'gnm:Expression1')].filter(Boolean);
  return operands.map((operand) => gnumericFormula(operand, ownSheet)).join(',');
}
