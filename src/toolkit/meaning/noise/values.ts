import { dateTimesIn } from '../../text/refused-values.js';

const TIME_OF_DAY = /^\s*(?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-6][0-9](?:[.,][0-9]+)?(?:Z|[+-][0-9:]{2,5})?\s*$/;
const UUID = /^(?:urn:uuid:|\{)?[0-9a-f]{8}(-?)[0-9a-f]{4}\1[0-9a-f]{4}\1[0-9a-f]{4}\1[0-9a-f]{12}\}?$/i;

/** It holds a date with a time, in ISO 8601 or as `asctime` writes it, or it is a time of day to the second. */
export function looksLikeTime(value: string): boolean {
  return /[0-9][:T][0-9]{2}/.test(value) && (TIME_OF_DAY.test(value) || dateTimesIn(value).length > 0);
}

export function isUuid(value: string): boolean {
  return value.length >= 32 && UUID.test(value);
}

/** Seconds, milliseconds, microseconds or nanoseconds since 1970, for a time from 2001 to 2039. */
export function isEpochTime(value: string): boolean {
  return /^(?:1[0-9]|2[01])[0-9]{8}(?:\.[0-9]+|(?:[0-9]{3}){0,3})$/.test(value);
}
