/** The upper end of each name's stretch of the colour wheel. */
const HUES: [degrees: number, names: string[]][] = [
  [15, ['red', 'maroon', 'pink']],
  [45, ['orange', 'brown', 'gold']],
  [70, ['yellow', 'gold', 'olive']],
  [165, ['green', 'lime']],
  [195, ['cyan', 'teal', 'turquoise', 'blue']],
  [255, ['blue', 'navy']],
  [335, ['purple', 'violet', 'magenta', 'pink']],
  [360, ['red', 'pink']],
];
const LEAST_CHROMA = 24;

/** What a prompt may call `#rrggbb`. */
export function colourNames(value: string): string[] {
  if (!/^#[0-9a-f]{6}/i.test(value)) return [];
  const [r = 0, g = 0, b = 0] = [1, 3, 5].map((start) => parseInt(value.slice(start, start + 2), 16));
  const brightest = Math.max(r, g, b);
  if (brightest - Math.min(r, g, b) < LEAST_CHROMA)
    return brightest < 48 ? ['black'] : brightest > 240 ? ['white'] : ['grey', 'gray'];
  const hue = ((Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) * 180) / Math.PI + 360) % 360;
  return HUES.find(([degrees]) => hue <= degrees)?.[1] ?? [];
}
