import { canonicalNumber, DAY, EPOCH } from '../../../src/toolkit/sheets/values.js';
import { parseDecimal } from '../../../src/toolkit/text/numbers.js';
import type { Attributes } from '../office/attributes.js';
import { temporalType } from '../../../src/toolkit/sheets/number-format.js';

const [FIRST_SERIAL, LAST_SERIAL] = [-693_593, 2_958_465];
export const DAYS_TO_1904 = 1462;

const ISO_DATE = /^([0-9]{4}-[0-9]{2}-[0-9]{2})(?:T([0-9]{2}):([0-9]{2}):([0-9]{2}(?:\.[0-9]+)?)Z?)?$/;
const DURATION = /^(-?)P(?:([0-9]{1,9})D)?T?(?:([0-9]{1,9})H)?(?:([0-9]{1,9})M)?(?:([0-9]{1,9}(?:\.[0-9]+)?)S)?$/;

export function booleanValue(isTrue: boolean): Attributes {
  return { value: String(isTrue), type: 'boolean' };
}

/** A number, which its format may make a date or a time. `shift` is the days from the usual epoch to the file's. */
export function serialValue(text: string, numberFormat: string | undefined, shift: number): Attributes {
  const type = numberFormat === undefined ? undefined : temporalType(numberFormat);
  const serial = type && parseDecimal(text);
  if (serial === undefined || serial < FIRST_SERIAL || serial + shift >= LAST_SERIAL) {
    return { value: canonicalNumber(text), type: 'number' };
  }
  if (type === 'time') return { value: clock(Math.floor(serial * DAY + 0.5)), type };
  const time = Math.floor((serial + shift) * DAY + 0.5);
  const days = Math.floor(time / DAY);
  return dateAndTime(new Date(EPOCH + days * DAY).toISOString().slice(0, 10), time - days * DAY);
}

export function dateValue(iso: string): Attributes {
  const [, date, hours, minutes, seconds] = ISO_DATE.exec(iso) ?? [];
  return date ? dateAndTime(date, milliseconds(hours, minutes, seconds)) : { value: iso, type: 'date' };
}

/** `PT09H15M00S` is `09:15:00`. */
export function durationValue(iso: string): Attributes {
  const [whole, sign, days = '0', hours, minutes, seconds] = DURATION.exec(iso) ?? [];
  const time = Math.min(Number(days), LAST_SERIAL) * DAY + milliseconds(hours, minutes, seconds);
  return { value: whole ? clock(sign ? -time : time) : iso, type: 'time' };
}

/** A formula's cell. Calc saves a plain truth value as the formula `=TRUE()`. */
export function formulaValue(formula: string, result: string | undefined): Attributes {
  if (formula === 'TRUE' || formula === 'FALSE') return booleanValue(formula === 'TRUE');
  return result === undefined ? { formula: `=${formula}` } : { formula: `=${formula}`, result };
}

function milliseconds(hours = '0', minutes = '0', seconds = '0'): number {
  return (Number(hours) * 60 + Number(minutes)) * 60_000 + Math.floor(Number(seconds) * 1000 + 0.5);
}

function dateAndTime(date: string, time: number): Attributes {
  return { value: time ? `${date}T${clock(time)}` : date, type: 'date' };
}

function clock(time: number): string {
  if (time < 0) return `-${clock(-time)}`;
  const part = (unit: number, digits = 2, modulus = Infinity): string =>
    String(Math.floor(time / unit) % modulus).padStart(digits, '0');
  return `${part(3_600_000)}:${part(60_000, 2, 60)}:${part(1000, 2, 60)}${time % 1000 ? `.${part(1, 3, 1000)}` : ''}`;
}
