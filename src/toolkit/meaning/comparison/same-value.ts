/** Digits that go on from a letter or `#`, as in `#00e100`, belong to a word. */
const NUMBER = /(?<![A-Za-z0-9#])(-?(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)(?:[eE][+-]?[0-9]{1,3})?)/;

/** Whether two values are the same words around numbers that lie within `tolerance` of each other. */
export function sameNumbers(a: string, b: string, tolerance: number): boolean {
  const [ours, theirs] = [a.split(NUMBER), b.split(NUMBER)];
  return (
    ours.length === theirs.length &&
    ours.every(
      (part, index) =>
        part === theirs[index] || (index % 2 === 1 && isWithin(Number(part), Number(theirs[index]), tolerance)),
    )
  );
}

/** Past 2^53 two whole numbers may read as one float, and are then not known to be equal. */
function isWithin(a: number, b: number, tolerance: number): boolean {
  return Math.abs(a - b) <= tolerance && (tolerance > 0 || Math.abs(a) <= Number.MAX_SAFE_INTEGER);
}

/** What stands in double quotes is a text of its own, and keeps them. */
export function withoutCharacters(text: string, characters: string): string {
  if (characters === '') return text;
  return text.replace(/"[^"]*"|[^]/gu, (piece) => ([...characters].includes(piece) ? '' : piece));
}
