const DECIMAL = /^[+-]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]+)?$/;

/** The value of a decimal numeral. `Number` alone would also take `""`, `0x10` and `" 1 "`. */
export function parseDecimal(text: string): number | undefined {
  if (!DECIMAL.test(text)) return undefined;
  const value = Number(text);
  return Number.isFinite(value) ? value : undefined;
}

/** The one spelling that both evaluators give a number: the shortest that reads back as the same value. */
export function formatNumber(value: number): string {
  return String(value);
}

/** Rounds with the same arithmetic as the Python verifier, whose own `round` sends halves elsewhere. */
export function roundTo(value: number, decimals: number): number {
  const scale = 10 ** decimals;
  const scaled = value * scale + 0.5;
  return Number.isFinite(scaled) ? Math.floor(scaled) / scale : value;
}

/** Saved numbers are rounded, and sign is often said in words: an expense, a move to the left. */
export function isAbout(saved: number, given: number): boolean {
  return Math.abs(Math.abs(saved) - given) <= Math.max(0.0005, given * 0.0005);
}
