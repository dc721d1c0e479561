// A value that an application stamps as it saves, such as `2026-11-05T09:20:31`, is different in every attempt.
import type { DateTime, Prompt } from '../../kernel/index.js';

/** As C writes them, whatever the user's language. */
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const CLOCK = String.raw`(?<hour>[01]\d|2[0-4]):(?<minute>[0-5]\d)(?::(?<second>[0-6]\d)(?:[.,]\d+)?)?`;
const DATE = String.raw`(?<!\d)(?<year>\d{4})-(?<month>0[1-9]|1[0-2])-(?<day>[0-3]\d)`;
const ZONE = String.raw`(?:Z|[+-]\d\d(?::?\d\d)?)?`;
const FORMS = [
  new RegExp(`${DATE}[T ]${CLOCK}${ZONE}`, 'g'),
  new RegExp(
    String.raw`(?<!\d)(?<year>\d{4})(?<month>0[1-9]|1[0-2])(?<day>[0-3]\d)T(?<hour>[0-2]\d)(?<minute>[0-5]\d)(?<second>[0-6]\d)?${ZONE}`,
    'g',
  ),
  new RegExp(
    String.raw`(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun) (?<month>${MONTHS.join('|')}) {1,2}(?<day>\d\d?) ${CLOCK} (?<year>\d{4})`,
    'gi',
  ),
];

/** Each date with a time in `text`, in ISO 8601 or as C's `asctime` writes it. */
export function dateTimesIn(text: string): DateTime[] {
  return FORMS.flatMap((form) => [...text.matchAll(form)]).map(({ 0: found, groups = {} }) => ({
    text: found,
    year: Number(groups.year),
    month: Number(groups.month) || MONTHS.indexOf(groups.month?.toLowerCase() ?? '') + 1,
    day: Number(groups.day),
    hour: Number(groups.hour),
    minute: Number(groups.minute),
    second: Number(groups.second ?? 0),
  }));
}

/** The dates with a time in `text` that the prompt doesn't state, so that no user can have entered them. */
export function unstatedDateTimes(text: string, prompt?: Prompt): string[] {
  return dateTimesIn(text)
    .filter((found) => !prompt?.statesMoment(found))
    .map((found) => found.text);
}

/** Whether the export may refuse a check that wants `value`, so that a draft must not suggest one. */
export function isRefusedValue(value: unknown, prompt?: Prompt): boolean {
  return stringsIn(value).some((text) => !text.isWellFormed() || unstatedDateTimes(text, prompt).length > 0);
}

/** Every string in a JSON value, its keys included. */
export function stringsIn(value: unknown, found: string[] = []): string[] {
  if (typeof value === 'string') found.push(value);
  else if (Array.isArray(value)) for (const member of value) stringsIn(member, found);
  else if (typeof value === 'object' && value !== null) stringsIn(Object.entries(value), found);
  return found;
}
