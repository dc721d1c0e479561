/** The built-in would also take a no-break space, and a pattern would take quadratic time. */
export function withoutTrailingSpaces(text: string): string {
  let end = text.length;
  while (text[end - 1] === ' ' || text[end - 1] === '\t') end--;
  return text.slice(0, end);
}

/** The text without the spaces, and without any of these words and marks in any case, that begin or end it. */
export function withoutEnds(text: string, ends: readonly string[]): string {
  const given = ends.filter(Boolean).map((end) => end.toLowerCase());
  let rest = text.trim();
  for (let length = Infinity; rest.length < length;) {
    length = rest.length;
    for (const end of given) {
      if (rest.slice(0, end.length).toLowerCase() === end) rest = rest.slice(end.length).trim();
      if (rest.slice(-end.length).toLowerCase() === end) rest = rest.slice(0, -end.length).trim();
    }
  }
  return rest;
}
