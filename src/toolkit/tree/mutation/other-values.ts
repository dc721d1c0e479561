import { parseDecimal } from '../../text/numbers.js';
import type { Scalar } from './sites.js';

const OPPOSITES = new Map(Object.entries({ true: 'false', false: 'true', yes: 'no', no: 'yes' }));

/** What a slip would make of a value: a number one off, the other flag, or a word with a letter missing. */
export function nearMiss(value: Scalar): Scalar {
  if (typeof value === 'boolean') return !value;
  if (typeof value === 'number') return value + 1;
  const number = parseDecimal(value);
  if (number !== undefined) return String(Number((number + (number > 0 && number < 1 ? 0.25 : 1)).toPrecision(15)));
  const word = /(?<=\p{L}{2})\p{L}(?=\p{L})/u;
  if (/[0-9]/.test(value) && !/\p{L}{4}/u.test(value)) return otherDigit(value, /[0-9]/);
  return OPPOSITES.get(value) ?? (word.test(value) ? value.replace(word, '') : `${value}x`);
}

/** The value with one digit changed, by default its last, so that a time or an id keeps its form. */
export function otherDigit(value: string, which = /[0-9](?=[^0-9]*$)/): string {
  return value.replace(which, (digit) => String(digit === '9' ? 8 : Number(digit) + 1));
}

/** An id of the same form that no document of ordinary size uses. */
export function otherId(value: Scalar): Scalar {
  if (typeof value === 'number') return value + 70_000;
  return String(value).replace(/[0-9]{1,9}(?=[^0-9]*$)/, (digits) => String(Number(digits) + 70_000));
}
