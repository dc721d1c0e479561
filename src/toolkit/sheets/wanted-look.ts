import { isShadeOf } from '../text/colours.js';
import { numberStyle, shownColour, shownText, type NumberStyle } from './shown-numbers.js';
import type { Attributes, Value } from './values.js';

/**
 * What each field of a format must be: that value, `any` but unset, or with null unset. A colour may be a name, and a
 * number format a partly given style. `highlight` is met by `fill` or by `color`, and `emphasis` by whatever
 * makes a cell stand out more than it did. A font's size may be `larger` or `smaller` than it was.
 */
export type WantedLook = Record<string, string | null | Partial<NumberStyle>>;

export const ANY = 'any';
export const HIGHLIGHT = 'highlight';
export const EMPHASIS = 'emphasis';
export const EMPHASISING = ['fill', 'color', 'bold', 'italic', 'underline', 'font_size'];

const MEANS: Record<string, string[]> = { [HIGHLIGHT]: ['fill', 'color'], [EMPHASIS]: EMPHASISING };
export const WEIGHTS: Record<string, string[]> = { fine: ['hair', 'thin'], heavy: ['medium', 'thick'] };
const STEPS: Record<string, number> = { larger: 1, smaller: -1 };

export function fieldsOf(wanted: WantedLook): string[] {
  return Object.keys(wanted).flatMap((field) => MEANS[field] ?? field);
}

/** The first field that `look` fails, for a cell with this value that looked like `old`. */
export function unmetField(look: Attributes, wanted: WantedLook, value: Value, old: Attributes): string | undefined {
  const step = Math.sign(Number(look.font_size ?? old.font_size) - Number(old.font_size));
  const isMet = (field: string, asked: WantedLook[string]): boolean => {
    if (field === 'font_size' && typeof asked === 'string' && asked in STEPS) return step === STEPS[asked];
    const isGained = (one: string): boolean =>
      one === 'font_size' ? step > 0 : look[one] !== old[one] && meets(one, look[one], asked, value);
    if (field in MEANS) return MEANS[field]!.some(isGained);
    return field === 'fill' && asked === ANY ? isGained(field) : meets(field, look[field], asked, value);
  };
  return Object.keys(wanted).find((field) => !isMet(field, wanted[field]!));
}

function meets(field: string, found: string | undefined, wanted: WantedLook[string], value: Value): boolean {
  if (wanted === null) return found === undefined;
  if (typeof wanted === 'object') {
    const style = numberStyle(found);
    return Object.entries(wanted).every(([trait, asked]) => style[trait as keyof NumberStyle] === asked);
  }
  if (found === wanted || found === undefined) return found === wanted;
  if (field === 'number_format') return typeof value === 'number' && showAlike(value, found, wanted);
  if (wanted === ANY) return !found.endsWith('#ffffff');
  if (field.startsWith('border_')) return wanted.split(', ').every((trait) => hasTrait(found, trait));
  return (field === 'fill' || field === 'color') && !wanted.startsWith('#') && isShadeOf(found, wanted);
}

/** Of a border such as `medium dashed #ff0000`: its line, `fine` or `heavy` for its weight, or its colour. */
function hasTrait(border: string, trait: string): boolean {
  const [line = '', colour = '#000000'] = border.split(/ (?=#)/);
  return WEIGHTS[trait]?.includes(line) ?? (trait === line || trait === colour || isShadeOf(colour, trait));
}

/** Two codes are alike when they show the value alike, and another near it. */
function showAlike(value: number, a: string, b: string): boolean {
  const shown = (one: number, format: string): string => `${shownText(one, format)} ${shownColour(one, format)}`;
  return [value, value * 1.7 + 40].every((one) => shown(one, a) === shown(one, b));
}

export function sayLook(wanted: WantedLook): string {
  const said = Object.entries(wanted).map(([field, value]) => {
    const name = field.replaceAll('_', ' ');
    if (value === null) return `no ${name}`;
    if (typeof value === 'object') return sayStyle(value);
    if (value === 'true') return name;
    return value === ANY ? `some ${name}` : `${name} ${value}`;
  });
  return said.join(' and ');
}

function sayStyle(style: Partial<NumberStyle>): string {
  const { kind = 'number', symbol, decimals, grouping, accounting, parts, order, month_name: monthName } = style;
  const details = [
    (order ?? parts) && `of ${order ?? parts}`,
    monthName !== undefined && `with the month's ${monthName ? 'name' : 'number'}`,
    symbol && `in ${symbol}`,
    decimals !== undefined && `with ${decimals} decimal${decimals === 1 ? '' : 's'}`,
    grouping !== undefined && `with${grouping ? '' : 'out'} thousands separators`,
  ];
  return [accounting ? 'an accounting format' : `a ${kind} format`, ...details].filter(Boolean).join(' ');
}
