import type * as Numfmt from 'numfmt';
import { lazyLibrary } from '../libraries.js';
import { temporalType } from './number-format.js';
import type { Attributes, Value } from './values.js';

const numfmt = lazyLibrary<typeof Numfmt>('numfmt');

/** Stands for the spaces with which an accounting format pushes its sign to the cell's edge. */
const FILL = '\u2026';
const SAMPLE = 1234.5678;

/** What a reader would say of a number format. */
export interface NumberStyle {
  kind: 'general' | 'number' | 'currency' | 'percent' | 'scientific' | 'fraction' | 'date' | 'time' | 'text' | 'custom';
  /** A currency's sign. */
  symbol?: string;
  decimals: number;
  /** Thousands are set apart. */
  grouping: boolean;
  /** The sign stands at the cell's edge. */
  accounting: boolean;
  /** Of a date: which of `d`, `m` and `y` it shows, and the same in their order. */
  parts?: string;
  order?: string;
  month_name?: boolean;
}

/** The text that a canonical format makes of a value. */
export function shownText(value: number | string, format = 'General'): string {
  return numfmt().format(format, value, { throws: false, fillChar: FILL, nbsp: false }).trim();
}

/** The colour that the format itself gives, by its name. */
export function shownColour(value: number | string, format: string): string | undefined {
  const colour = numfmt().formatColor(format, value, { throws: false });
  return typeof colour === 'string' ? colour.toLowerCase() : undefined;
}

const FORMAT_COLOURS: Record<string, string> = {
  red: '#ff0000',
  green: '#00ff00',
  blue: '#0000ff',
  magenta: '#ff00ff',
};

/** The font colour that a cell's number format gives it, as `[Red]` does. */
export function colourByFormat(value: Value, format: string | undefined): Attributes {
  const color = typeof value === 'number' && format?.includes('[') && FORMAT_COLOURS[shownColour(value, format) ?? ''];
  return color ? { color } : {};
}

export function numberStyle(format: string | undefined): NumberStyle {
  const shown = shownText(SAMPLE, format);
  const [digits = '', decimals = ''] = /[0-9][0-9,]*(?:\.([0-9]+))?/.exec(shown) ?? [];
  const around = shown.replace(digits, '').replaceAll(FILL, '').trim();
  const kind = kindOf(format, digits, around);
  return {
    kind,
    ...(kind === 'currency' && { symbol: around }),
    decimals: decimals.length,
    grouping: digits.includes(','),
    accounting: shown.includes(FILL),
    ...(kind === 'date' && dateStyle(format!)),
  };
}

function dateStyle(format: string): Partial<NumberStyle> {
  const codes = format.replace(/"[^"]*"?|\[[^\]]*\]?|d{3,}|h+[^dy]*/g, ' ').match(/d+|m+|y+/g) ?? [];
  const order = codes.map((code) => code.charAt(0));
  return {
    parts: [...order].sort().join(''),
    order: order.join(''),
    month_name: codes.some((code) => code.startsWith('mmm')),
  };
}

function kindOf(format: string | undefined, digits: string, around: string): NumberStyle['kind'] {
  if (format === undefined) return 'general';
  if (format === '@') return 'text';
  const temporal = temporalType(format);
  if (temporal) return temporal;
  if (/^E[+-][0-9]+$/i.test(around)) return 'scientific';
  if (/^[0-9]+\/[0-9]+$/.test(around)) return 'fraction';
  const isWhole = Math.abs(Number(digits.replaceAll(',', '')) - SAMPLE * (around === '%' ? 100 : 1)) < 1;
  if (!isWhole || digits.startsWith('0') || format.includes('0000'))
    return /0\.0000/.test(format) && isWhole && !around ? 'number' : 'custom';
  if (around === '') return 'number';
  return around === '%' ? 'percent' : /^[A-Z]{0,2}\p{Sc}$/u.test(around) ? 'currency' : 'custom';
}

/** Whether a reader can still tell the number: `;;;` shows nothing, and `"999"` another. */
export function showsNumber(value: number, format: string): boolean {
  const shown = shownText(value, format);
  const { kind } = numberStyle(format);
  if (kind === 'date' || kind === 'time') return /[0-9\p{L}]/u.test(shown);
  if (value === 0 && /^\D*-\D*$/.test(shown)) return true;
  if (value < 0 && !/[-(]/.test(shown) && shownColour(value, format) !== 'red') return false;
  if (kind === 'fraction') return true;
  const read = Number(shown.replace(/^[^0-9.]*|[^0-9]*$|,/g, '') || NaN);
  const size = Math.abs(value) * (shown.includes('%') ? 100 : 1);
  return Math.abs(read - size) <= (kind === 'scientific' ? size / 2 : 0.5) && (read !== 0 || size < 0.05);
}
