/** These draw other signs in place of letters. */
export const SYMBOL_FONTS = ['*dings*', '*Dingbats*', '*Symbol*', 'D050000L', 'Marlett', '*Barcode*'];
