import { normalizeSpace } from '../../src/toolkit/tree/elements.js';

const SYMBOLS: Record<string, string> = { c: '⌀', d: '°', p: '±', '%': '%' };
const CHARACTER = /\\[Uu]\+([0-9A-Fa-f]{4})|%%([CDPcdp%])/g;
/** A line break, an escaped character, a stacked fraction, a format with or without a value, or a group's brace. */
const MARKUP = /\\(P)|\\([\\{}~])|\\S([^;\\]*);|\\[ACFHQTWcfp][^;\\]*;|\\[LlOoKk]|[{}]/g;

/** `Tr\U+00E4ger %%c10` is `Träger ⌀10`. */
export function decodeCharacters(text: string): string {
  const decoded = text.replace(CHARACTER, (escape, digits: string | undefined, symbol: string | undefined) => {
    if (!digits) return SYMBOLS[symbol?.toLowerCase() ?? ''] ?? escape;
    return /^[Dd][89A-Fa-f]/.test(digits) ? escape : String.fromCharCode(parseInt(digits, 16));
  });
  return decoded.replaceAll('∅', '⌀');
}

/** What a multi-line text reads as, without its formatting codes. */
export function decodeMarkup(text: string): string {
  const plain = text.replace(MARKUP, (_, lineBreak?: string, escaped?: string, stacked?: string) =>
    lineBreak ? '\n' : escaped === '~' ? ' ' : (escaped ?? stacked ?? ''),
  );
  return decodeCharacters(plain).split('\n').map(normalizeSpace).join('\n');
}
