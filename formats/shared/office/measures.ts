import { formatNumber, parseDecimal, roundTo } from '../../../src/toolkit/text/numbers.js';

const POINTS_PER = new Map([
  ['pt', 1],
  ['pc', 12],
  ['pi', 12],
  ['in', 72],
  ['cm', 72 / 2.54],
  ['mm', 72 / 25.4],
  ['px', 0.75],
]);

/** A length with its unit, such as `2.5cm`, in points. */
export function points(length: string | undefined): number | undefined {
  const scale = POINTS_PER.get(length?.slice(-2) ?? '');
  const value = parseDecimal(length?.slice(0, -2) ?? '');
  return scale === undefined || value === undefined ? undefined : value * scale;
}

/** `150%` as 1.5. */
export function fraction(percentage: string | undefined): number | undefined {
  const value = percentage?.endsWith('%') ? parseDecimal(percentage.slice(0, -1)) : undefined;
  return value === undefined ? undefined : value / 100;
}

/** A share in Office Open XML, which is `150000` in the transitional form and `150%` in the strict one, as 1.5. */
export function share(text: string | undefined): number | undefined {
  return text === undefined ? undefined : (fraction(text) ?? integer(text, 0) / 100_000);
}

/** A whole number of at most nine digits, or `fallback`. */
export function integer(text: string | undefined, fallback: number): number {
  return text !== undefined && /^-?[0-9]{1,9}$/.test(text) ? Number(text) : fallback;
}

export function rounded(value: number, decimals: number): string {
  return formatNumber(roundTo(value, decimals));
}

/** `#rrggbb` for `#RRGGBB`, `RRGGBB` and `AARRGGBB`; undefined for `auto`, `transparent` and all else. */
export function hexColour(text: string | undefined): string | undefined {
  return text !== undefined && /^(?:#|[0-9a-fA-F]{2})?[0-9a-fA-F]{6}$/.test(text)
    ? `#${text.slice(-6).toLowerCase()}`
    : undefined;
}
