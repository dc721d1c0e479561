/** The known name that `typed` is most likely a slip for, if any is close. */
export function nearestName(typed: string, known: readonly string[]): string | undefined {
  const word = typed.toLowerCase().slice(0, 200);
  const [nearest] = known
    .map((name) => ({ name, distance: editDistance(word, name.toLowerCase()) }))
    .filter(({ name, distance }) => distance <= Math.max(2, name.length / 3) && distance < name.length)
    .sort((a, b) => a.distance - b.distance);
  return nearest?.name;
}

/** `Did you mean "lines"?`, or else the names that there are. */
export function suggestName(typed: string, known: readonly string[]): string {
  const nearest = nearestName(typed, known);
  return nearest ? `Did you mean "${nearest}"?` : `Use one of ${known.join(', ')}.`;
}

function editDistance(left: string, right: string): number {
  let row = Array.from({ length: right.length + 1 }, (_, column) => column);
  for (let index = 0; index < left.length; index++) {
    const next = [index + 1];
    for (let column = 0; column < right.length; column++) {
      const replaced = (row[column] ?? 0) + (left[index] === right[column] ? 0 : 1);
      next.push(Math.min(replaced, (row[column + 1] ?? 0) + 1, (next[column] ?? 0) + 1));
    }
    row = next;
  }
  return row[right.length] ?? 0;
}
