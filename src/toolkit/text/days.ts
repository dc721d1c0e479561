import { isEpochTime } from '../meaning/noise/index.js';

const DAY = 86_400_000;
const YEAR_FIRST = /^(?:(\d{4})[-/](\d\d)[-/](\d\d)(?![0-9])|((?:19|20)\d\d)(0\d|1[0-2])([0-3]\d)(?=T|$))/;

/** What 1 January 1970 is when days are counted from year 1, and from the Julian epoch. */
const EPOCHS = [719_163, 2_440_588];
const DAYS_TO_2100 = 47_500;

/** The day that a saved value stands for: written in digits, or counted in days or seconds. */
export function dayOf(value: string): Date | undefined {
  const [year, month, day] = YEAR_FIRST.exec(value)?.slice(1).filter(Boolean).map(Number) ?? [];
  if (year && month && day) return new Date(Date.UTC(year, month - 1, day));
  const [, first, second, fullYear] = /^(\d\d?)[./](\d\d?)[./](\d{4})$/.exec(value)?.map(Number) ?? [];
  if (first && second && fullYear)
    return new Date(Date.UTC(fullYear, (first > 12 ? second : first) - 1, first > 12 ? first : second));
  if (isEpochTime(value)) return new Date(Number(value.slice(0, 10)) * 1000);
  const count = /^\d{6,7}$/.test(value) ? Number(value) : NaN;
  const epoch = EPOCHS.find((start) => start <= count && count <= start + DAYS_TO_2100);
  return epoch === undefined ? undefined : new Date((count - epoch) * DAY);
}

/** The date with which a saved date and time begins. */
export function datePartOf(value: string): string | undefined {
  return YEAR_FIRST.exec(value)?.[0];
}
