/** A quoted text, an escaped, padding or filling character, a bracket, a word that is a code, or any character. */
const TOKEN = /"[^"]*"?|[\\_*][^]|\[[^\]]*\]?|[Gg]eneral|GENERAL|[Aa][Mm]\/[Pp][Mm]|[^]/gu;
const CODE = /^[0-9A-Za-z#?@%.,;/]/;
const NEEDS_QUOTES = /[0-9A-Za-z#?@;*_[\\]/;
const GENERAL = ['', 'general', '"TRUE";"TRUE";"FALSE"'];

/**
 * One spelling for the format codes that show a number alike: `"$"#,##0.00`, `\$#,##0.00` and `[$$-409]#,##0.00` are all
 * `$#,##0.00`. The General format has none.
 */
export function canonicalNumberFormat(code: string): string | undefined {
  let written = '';
  let literal = '';
  for (const token of [...(code.match(TOKEN) ?? []), ';']) {
    const text = literalOf(token);
    if (text === undefined) {
      written += NEEDS_QUOTES.test(literal) ? `"${literal}"` : literal;
      written += token.replace(/[A-DF-Z]|E(?!$)/g, (letter) => letter.toLowerCase());
    }
    literal = text === undefined ? '' : literal + text;
  }
  const sections = written.replace(/(?:;@)?;$/, '').split(';');
  if (sections.length === 2 && sections[1] === `-${sections[0]}`) sections.pop();
  const canonical = sections.join(';');
  return GENERAL.includes(canonical) ? undefined : canonical;
}

function literalOf(token: string): string | undefined {
  if (token.startsWith('"')) return token.replaceAll('"', '');
  if (token.startsWith('\\')) return token.slice(1);
  if (token.startsWith('_')) return ' ';
  if (token.startsWith('[$')) return token.slice(2).split(/[-\]]/)[0];
  return CODE.test(token) || '[*'.includes(token.charAt(0)) ? undefined : token;
}

const temporalTypes = new Map<string, 'date' | 'time' | undefined>();

/** Whether a canonical format shows a date, or only a time. */
export function temporalType(format: string): 'date' | 'time' | undefined {
  if (!temporalTypes.has(format)) temporalTypes.set(format, typeOfCodes(format));
  return temporalTypes.get(format);
}

function typeOfCodes(format: string): 'date' | 'time' | undefined {
  const codes = format.replace(/"[^"]*"?|\[(?![hms]+\])[^\]]*\]?|general/g, '');
  if (/[dy]/.test(codes)) return 'date';
  if (/[hs]/.test(codes)) return 'time';
  return codes.includes('m') ? 'date' : undefined;
}

/** Whether a canonical format shows a text as anything but itself, as `;;;` does. */
export function changesText(format: string | undefined): boolean {
  if (format === undefined) return false;
  const sections = format.replace(/"[^"]*"?/g, 'x').split(';');
  const forText = sections[3] ?? sections.find((section) => section.includes('@'));
  return forText !== undefined && forText.replace(/\*.| /g, '') !== '@';
}
