// What people call a colour. The names overlap, as they do in speech: #ffc7ce is both a light red and a pink.

/** Hue in degrees; the rest from 0 to 1. */
interface Shade {
  hue: number;
  lightness: number;
  /** The strongest channel. */
  brightness: number;
  isNeutral: boolean;
}

type Test = (shade: Shade) => boolean;

const BLACK = 0.16;
const WHITE = 0.96;

/** A stretch of the colour wheel, which may pass through 0. */
function hues(from: number, to: number, also: Test = () => true): Test {
  return (shade) => !shade.isNeutral && (shade.hue - from + 360) % 360 <= (to - from + 360) % 360 && also(shade);
}

const isBright: Test = ({ brightness }) => brightness >= 0.7;
const isDim: Test = ({ brightness }) => brightness < 0.72;

const NAMES = new Map<string, Test>([
  ['black', ({ brightness }) => brightness <= BLACK],
  ['white', ({ lightness, isNeutral }) => isNeutral && lightness >= WHITE],
  ['grey', ({ brightness, lightness, isNeutral }) => isNeutral && brightness > BLACK && lightness < WHITE],
  ['red', hues(342, 16)],
  ['orange', hues(14, 46, isBright)],
  ['yellow', hues(44, 68, isBright)],
  ['green', hues(70, 168)],
  ['blue', hues(188, 255)],
  ['purple', hues(256, 328, (shade) => shade.hue <= 310 || shade.brightness < 0.9)],
  ['pink', (shade) => hues(300, 10)(shade) && (shade.lightness >= 0.65 || (hues(312, 342)(shade) && isBright(shade)))],
  ['brown', hues(0, 48, (shade) => isDim(shade) && (shade.hue >= 12 || shade.lightness > 0.36))],
  ['beige', hues(25, 62, ({ lightness }) => lightness >= 0.75)],
  ['gold', hues(38, 54, isBright)],
  ['olive', hues(50, 88, isDim)],
  ['lime', hues(70, 125, isBright)],
  ['teal', hues(160, 195, isDim)],
  ['cyan', hues(165, 198, isBright)],
  ['navy', hues(210, 255, ({ brightness }) => brightness < 0.6)],
  ['indigo', hues(240, 282)],
  ['magenta', hues(290, 335)],
  ['maroon', hues(335, 12, ({ brightness }) => brightness < 0.62)],
]);

const TONES = new Map<string, Test>([
  ['light', ({ lightness }) => lightness >= 0.58],
  ['dark', ({ lightness }) => lightness <= 0.42],
]);

export const COLOUR_NAMES: readonly string[] = [...NAMES.keys()];

/** Every name of a range of shades: `blue`, `light blue`, `dark blue` and so on. */
export const SHADE_NAMES: readonly string[] = COLOUR_NAMES.flatMap((name) =>
  name === 'black' || name === 'white' ? [name] : [name, `light ${name}`, `dark ${name}`],
);

/** What lies behind where nothing else does. */
export const PAPER = '#ffffff';

/** The red, green and blue of `#rrggbb`, from 0 to 1. */
export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16) / 255);
}

/** The most that two colours differ in one channel, from 0 to 1. */
export function colourDistance(one: string, other: string): number {
  const theirs = channelsOf(other);
  return Math.max(...channelsOf(one).map((channel, index) => Math.abs(channel - theirs[index]!)));
}

/** Of `#rrggbb`, or of `#rrggbbaa` where it is opaque. */
function shadeOf(colour: string): Shade | undefined {
  if (!/^#[0-9a-f]{6}(?:ff)?$/i.test(colour)) return undefined;
  const [r = 0, g = 0, b = 0] = channelsOf(colour);
  const [brightness, least] = [Math.max(r, g, b), Math.min(r, g, b)];
  const [chroma, lightness] = [brightness - least, (brightness + least) / 2];
  const sector = brightness === r ? (g - b) / chroma : brightness === g ? 2 + (b - r) / chroma : 4 + (r - g) / chroma;
  const isNeutral = chroma < 0.05 || chroma < 0.16 * (1 - Math.abs(2 * lightness - 1)) || brightness <= BLACK;
  return { hue: (sector * 60 + 360) % 360, lightness, brightness, isNeutral };
}

/** Whether people would call `#rrggbb` by this one of `SHADE_NAMES`. */
export function isShadeOf(colour: string, name: string): boolean {
  const shade = shadeOf(colour);
  const [hue = '', tone] = name.split(' ').reverse();
  return shade !== undefined && NAMES.get(hue)?.(shade) === true && (!tone || TONES.get(tone)?.(shade) === true);
}

/** The plain names of `#rrggbb`, the commonest first. None for what is no colour. */
export function colourNames(colour: string): string[] {
  return COLOUR_NAMES.filter((name) => isShadeOf(colour, name));
}

/** From 0 for black to 1 for white. */
export function lightnessOf(colour: string): number | undefined {
  return shadeOf(colour)?.lightness;
}
