import type { Element } from '../../src/kernel/index.js';
import { hexColour, integer } from '../shared/office/measures.js';
import { relight, themeColours } from '../shared/ooxml/theme.js';
import { all, decimal } from './parts.js';

const THEME_ORDER = 'lt1 dk1 lt2 dk2 accent1 accent2 accent3 accent4 accent5 accent6 hlink folHlink'.split(' ');
const PRIMARIES = '000000 ffffff ff0000 00ff00 0000ff ffff00 ff00ff 00ffff';
/** The colours that a file names by index, unless it brings its own. */
const PALETTE = [
  PRIMARIES,
  PRIMARIES,
  '800000 008000 000080 808000 800080 008080 c0c0c0 808080 9999ff 993366 ffffcc ccffff 660066 ff8080 0066cc ccccff',
  '000080 ff00ff ffff00 00ffff 800080 800000 008080 0000ff 00ccff ccffff ccffcc ffff99 99ccff ff99cc cc99ff ffcc99',
  '3366ff 33cccc 99cc00 ffcc00 ff9900 ff6600 666699 969696 003366 339966 003300 333300 993300 993366 333399 333333',
].flatMap((line) => line.split(' '));

export type ColourReader = (colour: Element | undefined) => string | undefined;

/** Reads a colour given as RGB, by its index, or as a tint of the theme's. The automatic one is undefined. */
export function colourReader(styles: Element | undefined, theme: Element | undefined): ColourReader {
  const own = all(styles, 'colors', 'indexedColors', 'rgbColor').map(({ attributes }) => attributes.rgb);
  const [palette, themed] = [own.length > 0 ? own : PALETTE, themeColours(theme)];
  return (colour) => {
    const { rgb, indexed, theme: slot, tint } = colour?.attributes ?? {};
    const base = themed.get(THEME_ORDER[integer(slot, -1)] ?? '') ?? hexColour(rgb ?? palette[integer(indexed, -1)]);
    const amount = Math.max(-1, Math.min(1, decimal(tint) ?? 0));
    return base && amount !== 0 ? relight(base, 1 - Math.abs(amount), Math.max(0, amount)) : base;
  };
}
