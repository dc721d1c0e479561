/** In the order that breaks a tie: `1,5;2,5` is two numbers with decimal commas. */
const SEPARATORS = ['\t', ';', ',', '|'];
const SAMPLED_LINES = 200;
const DECLARATION = /^sep=([\t;,|])(?:\r\n?|\n)/;

/** The separator that the most lines have equally often, outside quotes. */
export function separatorOf(text: string): string {
  const lines = text.replace(/"[^"]*"/g, '').split(/\r\n?|\n/, SAMPLED_LINES);
  let [best, mostAgreeing] = [',', 0];
  for (const separator of SEPARATORS) {
    const linesByCount = new Map<number, number>();
    for (const line of lines) {
      const count = line.length - line.replaceAll(separator, '').length;
      if (count > 0) linesByCount.set(count, (linesByCount.get(count) ?? 0) + 1);
    }
    const agreeing = Math.max(0, ...linesByCount.values());
    if (agreeing > mostAgreeing) [best, mostAgreeing] = [separator, agreeing];
  }
  return best;
}

/** The one that the file declares, else the one given, else the likeliest. */
export function separatorIn(text: string, given?: string): string {
  return DECLARATION.exec(text)?.[1] ?? given ?? separatorOf(text);
}

/**
 * Each field, and whether it ends its row. As in spreadsheet applications, no text is malformed: a quote inside a
 * field is a character like any other, and a quote that never closes runs to the end.
 */
export function* fieldsOf(text: string, given?: string): Generator<[field: string, endsRow: boolean]> {
  const [declaration = ''] = DECLARATION.exec(text) ?? [];
  const separator = separatorIn(text, given);
  const fieldEnd = new RegExp(`[${separator}]|\r\n?|\n|$`, 'g');
  for (let position = declaration.length, isOpen = false; position < text.length || isOpen;) {
    const [quoted, rest] = text[position] === '"' ? readQuoted(text, position + 1) : ['', position];
    fieldEnd.lastIndex = rest;
    const end = fieldEnd.exec(text);
    isOpen = end?.[0] === separator;
    position = fieldEnd.lastIndex;
    yield [quoted + text.slice(rest, end?.index), !isOpen];
  }
}

function readQuoted(text: string, start: number): [field: string, rest: number] {
  let end = text.indexOf('"', start);
  while (end >= 0 && text[end + 1] === '"') end = text.indexOf('"', end + 2);
  if (end < 0) end = text.length;
  return [text.slice(start, end).replaceAll('""', '"').replace(/\r\n?/g, '\n'), Math.min(end + 1, text.length)];
}
