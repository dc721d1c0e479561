import { dayOf } from '../../toolkit/text/days.js';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

/** Whether `text` gives the day that `value` stands for. 03/04/2026 may be either of two. */
export function writesDay(text: string, value: string): boolean {
  const swapped = value.replace(/^(\d\d?)([./])(\d\d?)(?=[./]\d{4}$)/, '$3$2$1');
  return [dayOf(value), dayOf(swapped)].some((date) => date && spellingsOf(date).test(text));
}

function spellingsOf(date: Date): RegExp {
  const [day, month] = [date.getUTCDate(), date.getUTCMonth() + 1];
  const [ordinal, name] = [`0?${day}(?:st|nd|rd|th)?`, `${MONTHS[month - 1]}[a-z]*`];
  const spellings = [
    `${ordinal}\\.?(?: of)?[ -]${name}`,
    `${name}\\.?(?: the)? ${ordinal}`,
    `0?${day}[./-]0?${month}`,
    `0?${month}[./-]0?${day}`,
  ];
  return new RegExp(`(?<![0-9])(?:${spellings.join('|')})(?![0-9])`, 'i');
}
