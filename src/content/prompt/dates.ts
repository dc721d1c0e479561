const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const DAY = 86_400_000;

/** Ways to count days, each with its number for 1 January 1970 and the range in which it means 1970 to 2100. */
const DAY_COUNTS = [719_163, 2_440_588].map((epoch) => ({ epoch, from: epoch, to: epoch + 47_500 }));

/** The day that a saved value stands for: ISO 8601, or a count of days since year 1 or the Julian epoch. */
export function dayOf(value: string): Date | undefined {
  const [, year, month, day] =
    /^(\d{4})-(\d\d)-(\d\d)(?![0-9])/.exec(value) ?? /^(\d{4})(\d\d)(\d\d)T/.exec(value) ?? [];
  if (year) return new Date(Date.UTC(Number(year), Number(month) - 1, Number(day)));
  const count = /^\d{6,7}$/.test(value) ? Number(value) : NaN;
  const scheme = DAY_COUNTS.find(({ from, to }) => from <= count && count <= to);
  return scheme && new Date((count - scheme.epoch) * DAY);
}

export function writesDay(text: string, date: Date): boolean {
  const [day, month] = [date.getUTCDate(), date.getUTCMonth() + 1];
  const [ordinal, name] = [`0?${day}(?:st|nd|rd|th)?`, `${MONTHS[month - 1]}[a-z]*`];
  const spellings = [
    `${ordinal}\\.?(?: of)?[ -]${name}`,
    `${name}\\.?(?: the)? ${ordinal}`,
    `0?${day}[./-]0?${month}`,
    `0?${month}[./-]0?${day}`,
  ];
  return new RegExp(`(?<![0-9])(?:${spellings.join('|')})(?![0-9])`, 'i').test(text);
}
