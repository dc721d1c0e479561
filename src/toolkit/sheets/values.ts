import { formatNumber, parseDecimal } from '../text/numbers.js';

/** What a cell holds or computes. Dates and times are serial numbers, and an empty cell is null. */
export type Value = number | string | boolean | null | { error: string };
export type Attributes = Record<string, string>;

export const DAY = 86_400_000;
/** Serial numbers count days from here. */
export const EPOCH = Date.UTC(1899, 11, 30);

const DATE = /^([0-9]{4}-[0-9]{2}-[0-9]{2})(?:T(.*))?$/;
const CLOCK = /^(-?)([0-9]{2,}):([0-9]{2}):([0-9]{2}(?:\.[0-9]+)?)$/;
const ERROR = /^(?:#[A-Z/0]+[!?]?|Err:[0-9]+)$/;
/** Files keep 15 digits, and two ways to the same sum lose different ones. */
const PRECISION = 1e-9;

/** To 15 digits, which is all that every application keeps: Gnumeric saves 12.85 as `12.8500000000000000003`. */
export function canonicalNumber(text: string): string {
  const value = parseDecimal(text);
  if (value === undefined) return text;
  return formatNumber(text.length > 15 ? Number(value.toPrecision(15)) : value);
}

/** The serial number of a date or a time as the content view spells it. */
export function serialOf(text: string): number | undefined {
  const [, date, time = '00:00:00'] = DATE.exec(text) ?? [];
  const [clock, sign, hours, minutes, seconds] = CLOCK.exec(date ? time : text) ?? [];
  const days = date ? (Date.parse(date) - EPOCH) / DAY : 0;
  if (!clock || Number.isNaN(days)) return undefined;
  return days + ((sign ? -1 : 1) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds))) / 86_400;
}

/** A constant, or a formula's stored result. A result has no type in the view, so its spelling gives one. */
export function storedValue({ value, type, result }: Attributes = {}): Value {
  const text = value ?? result;
  if (text === undefined) return null;
  if (type === 'text') return text;
  if (type === 'error' || ERROR.test(text)) return { error: text };
  if (/^(?:true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  return parseDecimal(text) ?? serialOf(text) ?? text;
}

export function isError(value: Value): value is { error: string } {
  return typeof value === 'object' && value !== null;
}

/** Applications disagree on which error a formula gives, so all errors are alike. */
export function sameValue(a: Value, b: Value): boolean {
  if (isError(a) || isError(b)) return isError(a) && isError(b);
  if (typeof a !== 'number' || typeof b !== 'number') return (a ?? '') === (b ?? '');
  return Math.abs(a - b) <= PRECISION * Math.max(1, Math.abs(a), Math.abs(b));
}

export function sayValue(value: Value): string {
  if (value === null) return 'nothing';
  if (typeof value === 'number') return String(Number(value.toPrecision(10)));
  return isError(value) ? value.error : JSON.stringify(value);
}
