import type { DateTime } from '../../kernel/index.js';
import { dayOf } from '../../toolkit/text/days.js';
import type { Language } from './language.js';
import { NEVER, tokenise, type Tokens } from './phrases.js';
import { withDigits } from './spelled-numbers.js';

const twoDigits = (count: number): string => String(count).padStart(2, '0');

/** The days and times that a prompt gives, in quotes too. */
export class Calendar {
  private readonly text: string;
  private readonly tokens: Tokens;

  constructor(
    text: string,
    private readonly language: Language,
  ) {
    this.text = language.fold(text);
    this.tokens = tokenise(withDigits(this.text, language));
  }

  /** Whether it gives the day that a saved value stands for. 03/04/2026 may be either of two. */
  givesDayOf(value: string): boolean {
    const swapped = value.replace(/^(\d\d?)([./])(\d\d?)(?=[./]\d{4}$)/, '$3$2$1');
    return [dayOf(value), dayOf(swapped)].some(
      (date) => date && this.givesDate(date.getUTCDate(), date.getUTCMonth() + 1),
    );
  }

  givesMoment(moment: DateTime): boolean {
    const { year, month, day } = moment;
    const weekday = new Date(Date.UTC(year, month - 1, day)).getUTCDay();
    const givesDay =
      this.givesDate(day, month) ||
      this.language.grammar('days', { day: `0?${day} ` }).isIn(this.tokens) ||
      this.language.calendar('weekdays', weekday).isIn(tokenise(this.text));
    return givesDay && this.givesTime(moment);
  }

  private givesDate(day: number, month: number): boolean {
    const slots = {
      day: `0?${day} `,
      month: this.language.calendar('months', month - 1).source,
    };
    return (
      this.writes(`0?${day}[./-]0?${month}|0?${month}[./-]0?${day}`) ||
      this.language.grammar('dates', slots).isIn(this.tokens)
    );
  }

  private givesTime({ hour, minute, second }: DateTime): boolean {
    // Midnight is how a date alone is often saved.
    if (hour + minute + second === 0) return true;
    const clock = hour % 12 || 12;
    if (this.writes(`0?(?:${hour}|${clock})[:.h]${twoDigits(minute)}${second ? `:${twoDigits(second)}` : ''}`))
      return true;
    const slots = {
      hour: `0?${hour} `,
      clock: `0?${clock} `,
      minute: `0?${minute} `,
      thirty: minute === 30 ? '' : NEVER,
      half: this.language.grammar(hour < 12 ? 'am' : 'pm').source,
    };
    const forms = minute ? (['times'] as const) : hour === 12 ? (['hours', 'noon'] as const) : (['hours'] as const);
    return second === 0 && forms.some((form) => this.language.grammar(form, slots).isIn(this.tokens));
  }

  private writes(digits: string): boolean {
    return new RegExp(`(?<![0-9])(?:${digits})(?![0-9])`).test(this.text);
  }
}
